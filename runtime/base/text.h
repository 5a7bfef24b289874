// Reads, compares and searches UTF-8 text. Nothing here depends on the locale.
#pragma once

#include "base/arena.h"

enum { TEXT_INVALID = 0x110000 };

// Reads one code point and moves past it. Returns 0 at the end, and TEXT_INVALID for a byte that is not UTF-8.
uint32_t text_next(const char **cursor);

// Returns a copy that is safe to print. Control characters and bytes that are not UTF-8 become question marks.
char *text_printable(Arena *arena, const char *text);

// Returns whether two texts are equal, however their accents are stored. For example, "é" may be one code point or two.
bool text_is_same(const char *a, const char *b);

// Compares two texts as strcmp does. Every "folded" function ignores letter case, and how accents are stored.
int text_compare_folded(const char *a, const char *b);
// Returns a hash that is equal for texts that compare as equal.
uint64_t text_hash_folded(const char *text);
// Returns whether `text` ends with `suffix`, which must be ASCII.
bool text_ends_with_folded(const char *text, const char *suffix);
// Returns whether `part` occurs in `text`.
bool text_contains_folded(const char *text, const char *part);

// Returns what follows `prefix` in `text`, or NULL if the text does not start with the prefix.
const char *text_after_folded(const char *text, const char *prefix);

// Returns whether `text` is one to nine digits. If so, it sets `number` to their value.
bool text_to_number(const char *text, int32_t *number);

// Writes up to `capacity` code points of a text in lower case, with their accents composed. Returns their number.
int32_t text_fold(const char *text, uint32_t *codes, int32_t capacity);

// Finds the likeliest meaning of a mistyped word: set `word`, offer each candidate, then read `best`.
typedef struct {
    const char *word;
    const char *best; // NULL while nothing is close
    int32_t distance;
} Suggestion;

// Keeps `candidate` if it is close to the word, and closer than the best so far. The text is not copied.
void suggestion_offer(Suggestion *suggestion, const char *candidate);

// Returns `; did you mean "best"?`, or an empty text if no candidate was close.
const char *suggestion_phrase(const Suggestion *suggestion, Arena *arena);
