// Says where a line may break, after the main rules of Unicode's line breaking algorithm (UAX #14).
#pragma once

#include "base/types.h"

// Says what may happen before a letter or a glyph.
typedef enum {
    BREAK_NEVER,     // it is inside a cluster
    BREAK_IF_FORCED, // it is inside a word
    BREAK_UNMARKED,  // it may be inside a word, in a script such as Thai that does not mark the ends of its words
    BREAK_ALLOWED,
    BREAK_REQUIRED, // it follows a line feed
} BreakKind;

// Remembers the clusters so far. Start with a zeroed LineBreaker.
typedef struct {
    uint32_t last_code;        // the first code point of the last cluster
    uint8_t last, second_last; // the classes of the last two clusters
    uint8_t last_visible;      // the class of the last cluster that is not a space
} LineBreaker;

// Takes the first code point of the next cluster, and returns what may happen before that cluster.
BreakKind line_breaker_next(LineBreaker *breaker, uint32_t code);
