// Changes the text of a JSON file in place, so that its comments, order and layout survive.
//
// A value is given by the offset at which it starts. A change moves all that follows it.
#pragma once

#include "content/source.h"

typedef struct {
    Arena *arena;
    Source source;
} Sheet;

// A member, and the object or list that it is in.
typedef struct {
    size_t container;
    Member member;
} Cursor;

// `text` must be valid JSON, as the loader reads it. One with only comments is given an empty object.
Sheet sheet_open(Arena *arena, const char *text);

// The character that a value starts with.
static inline char sheet_opener(const Sheet *sheet, size_t value)
{
    return sheet->source.plain[value];
}

// An object's member in any letter case, and a list's item.
bool sheet_find(const Sheet *sheet, size_t object, const char *key, Cursor *found);
bool sheet_find_item(const Sheet *sheet, size_t list, int32_t index, Cursor *found);

// Further lines of `value` are indented as the line that it starts on, with each tab in them as one more level.
void sheet_replace(Sheet *sheet, Cursor *cursor, const char *value);

// Adds a last member, laid out as the others are. `key` is NULL in a list. `wants_line` is for one that has no others.
Cursor sheet_add(Sheet *sheet, size_t container, const char *key, const char *value, bool wants_line);

// Adds a first item, which is on one line.
void sheet_prepend(Sheet *sheet, size_t list, const char *value);

void sheet_rename(Sheet *sheet, Cursor cursor, const char *key);

// The comments around it stay.
void sheet_remove(Sheet *sheet, Cursor cursor);

// A value on one line, without comments.
const char *sheet_flatten(Arena *arena, const Source *source, Span value);

// A text as JSON writes it.
const char *sheet_quote(Arena *arena, const char *text);
