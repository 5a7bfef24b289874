// Keeps the text of a JSON file, and the path in that file at which each value was written.
#pragma once

#include "content/diagnostics.h"

// A place in a file. Both numbers count from 1.
typedef struct {
    int32_t line, column;
} SourcePlace;

typedef struct {
    const char *name;           // as diagnostics show it
    const char *text;           // as written; NULL for a file that is not text
    const char *plain;          // the same length, with comments and trailing commas blanked
    const char *path;           // the real path, for a content file of a pack or mod
    const struct Manifest *mod; // or NULL
    bool supplied;              // the runtime supplies this file, so nothing in it is reported as unused
    const SourcePlace *places;  // for a file that is not JSON: where each value is, by its origin's `index`
} Source;

// Where a value was written: a chain of keys and indices up to the top of its file.
typedef struct Origin {
    const Source *source;
    const struct Origin *parent; // NULL at the top
    const char *key;             // NULL in a list
    int32_t index;
} Origin;

// A range of bytes in a source's text.
typedef struct {
    size_t start, end;
} Span;

// One member of an object, or item of a list (whose `key` is its value).
typedef struct {
    Span key, value;
} Member;

// Returns a value's path, such as "waves.2.enemies[0].id".
const char *origin_path(const Origin *origin, Arena *arena);

// Returns the value that starts at an offset, or after the white space there. The outermost value is at 0.
Span source_value_at(const Source *source, size_t start);

// Moves to the next member of the object or list at `container`, and returns false after the last. Start with a zeroed
// `member`.
bool source_next_member(const Source *source, Span container, Member *member);

// Returns the key at `span` with its escapes decoded. The caller owns the result.
json_t *source_key(const Source *source, Span span);

// Returns where some characters of the string at `span` are written. `part` counts characters of the decoded string. If
// the value at `span` is not a string, the result is `span`.
Span source_part(const Source *source, Span span, Span part);

// Returns a text in quotes, as JSON writes it. A text that is not UTF-8 becomes empty.
const char *source_quote(Arena *arena, const char *text);

// Returns the offset after the string that opens at `start`, or the end of the line if the string never closes.
size_t source_skip_string(const char *text, size_t start);
