// Turns a text into glyphs, at no particular size.
#pragma once

#include "typeset/letters.h"

// Lengths are in ems of the glyph's face.
typedef struct {
    const Face *face;
    uint32_t id;
    int32_t offset; // of its cluster in the text, in bytes
    float advance;
    Vec2 shift;     // from the pen to the glyph's origin, with y downwards
    int8_t level;   // as a Letter's
    uint8_t before; // a BreakKind
    bool is_space;
    bool is_in_rtl_paragraph;
} Glyph;

// The glyphs are in the order of reading, whichever way they run.
typedef struct {
    const FontChain *chain;
    const char *text;
    int32_t length; // in bytes
    const Glyph *glyphs;
    int32_t count;
    float rise, drop;       // how far the ink of the content's fonts reaches above and below the baseline, in ems
    const Face *pixel_face; // the first pixel font that it uses, or NULL
    bool has_rtl;
} ShapedText;

// Shapes a UTF-8 text. The result has its own copy of the text.
ShapedText shape_text(Arena *arena, const FontChain *chain, const char *text);
