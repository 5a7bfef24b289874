// Splits a text into letters, and settles all that shaping needs to know of each: its direction, script and face, and
// whether a line may break before it.
#pragma once

#include "typeset/font_set.h"
#include "typeset/line_breaks.h"

typedef struct {
    const Face *face;
    int32_t offset;  // in the text, in bytes
    uint32_t script; // HarfBuzz's tag for it
    int8_t level;    // of Unicode's bidirectional algorithm; an odd level runs from right to left
    uint8_t before;  // a BreakKind
    bool is_in_rtl_paragraph;
} Letter;

// There is one letter for each code point. A control character has the code of a space.
typedef struct {
    uint32_t *codes;
    Letter *items;
    int32_t count;
} Letters;

// Returns the letters of a UTF-8 text.
Letters letters_read(Arena *arena, const FontChain *chain, const char *text);

// Returns whether a face can show a code point.
bool letters_face_has(const Face *face, uint32_t code);

// Returns whether any face of a chain can.
bool letters_chain_has(const FontChain *chain, uint32_t code);
