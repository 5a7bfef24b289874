// UTF-8 text. Nothing here depends on the locale.
#pragma once

#include "base/arena.h"

enum { TEXT_INVALID = 0x110000 };

// Reads one code point and moves past it. Gives 0 at the end, and TEXT_INVALID for a byte that is not UTF-8.
uint32_t text_next(const char **cursor);

// A copy that is safe to print: control characters and bytes that are not UTF-8 become question marks.
char *text_printable(Arena *arena, const char *text);

// Letter case is ignored for the Latin, Greek and Cyrillic alphabets.
int text_compare_folded(const char *a, const char *b);
uint64_t text_hash_folded(const char *text);
bool text_ends_with_folded(const char *text, const char *suffix);
bool text_contains_folded(const char *text, const char *part);

// What follows `prefix` in `text`, ignoring case, or NULL if it doesn't start so.
const char *text_after_folded(const char *text, const char *prefix);

// Whether `text` is one to nine digits, and their value.
bool text_to_number(const char *text, int32_t *number);

// Finds the likeliest meaning of a mistyped word: set `word`, offer each candidate, then read `best`.
typedef struct {
    const char *word;
    const char *best; // NULL while nothing is close
    int32_t distance;
} Suggestion;

void suggestion_offer(Suggestion *suggestion, const char *candidate);

// `; did you mean "best"?`, or nothing.
const char *suggestion_phrase(const Suggestion *suggestion, Arena *arena);
