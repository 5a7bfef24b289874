// The text of a JSON file, and the way from a value back to its place in that text.
#pragma once

#include "content/diagnostics.h"

typedef struct {
    const char *name;           // as diagnostics show it
    const char *text;           // as written; NULL for a file that is not text
    const char *plain;          // the same length, with comments and trailing commas blanked
    const char *path;           // the real one, for a content file of a pack or mod
    const struct Manifest *mod; // or NULL
    bool supplied;              // ours, under the user's packs: nothing in it counts as unused
} Source;

// Where a value was written: a chain of keys and indices up to the top of its file.
typedef struct Origin {
    const Source *source;
    const struct Origin *parent; // NULL at the top
    const char *key;             // NULL in a list
    int32_t index;
} Origin;

// Bytes of a source's text.
typedef struct {
    size_t start, end;
} Span;

// One member of an object, or item of a list (whose `key` is its value).
typedef struct {
    Span key, value;
} Member;

// Such as "waves.2.enemies[0].id".
const char *origin_path(const Origin *origin, Arena *arena);

// Finds a value in its source, which must be valid JSON once plain.
Member origin_find(const Origin *origin);

// The value at the top of valid JSON.
Span source_top(const Source *source);

// The value that starts at an offset, or after the blanks there.
Span source_value_at(const Source *source, size_t start);

// Steps through the members of the object or list at `container`. Start with a zeroed `member`.
bool source_next_member(const Source *source, Span container, Member *member);

// The key at `span` with its escapes read. The caller owns it.
json_t *source_key(const Source *source, Span span);

// The offset after the string that opens at `start`, or of the line's end if it never closes.
size_t source_skip_string(const char *text, size_t start);

// Fills in a diagnostic's file, line, column and excerpt.
void source_describe(const Source *source, Span span, Arena *arena, Diagnostic *diagnostic);
