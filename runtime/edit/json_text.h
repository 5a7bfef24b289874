// Changes the text of a JSON file in place, so that its comments, order and layout survive.
//
// A value is given by the offset at which it starts. A change moves all that follows it.
#pragma once

#include "content/json/source.h"

typedef struct {
    Arena *arena;
    Source source;
} JsonText;

// A member, and the object or list that it is in.
typedef struct {
    size_t container;
    Member member;
} Cursor;

// `text` must be valid JSON, as the loader reads it. A text with only comments gets an empty object.
JsonText json_text_open(Arena *arena, const char *text);

// Returns the character that a value starts with.
static inline char json_text_opener(const JsonText *json, size_t value)
{
    return json->source.plain[value];
}

// These find an object's member, in any letter case, and a list's item. They return false if there is none.
bool json_text_find(const JsonText *json, size_t object, const char *key, Cursor *found);
bool json_text_find_item(const JsonText *json, size_t list, int32_t index, Cursor *found);

// Further lines of `value` are indented as the line that it starts on, with each tab in them as one more level.
void json_text_replace(JsonText *json, Cursor *cursor, const char *value);

// Adds a last member, laid out like the others. `key` is NULL in a list. With `wants_line`, the first member of an
// empty container gets a line of its own.
Cursor json_text_add(JsonText *json, size_t container, const char *key, const char *value, bool wants_line);

// Adds a first item, which is on one line.
void json_text_prepend(JsonText *json, size_t list, const char *value);

void json_text_rename(JsonText *json, Cursor cursor, const char *key);

// Removes a member. The comments around the member stay.
void json_text_remove(JsonText *json, Cursor cursor);

// Returns a value on one line, without comments.
const char *json_text_flatten(Arena *arena, const Source *source, Span value);
