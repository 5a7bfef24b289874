// Measures shaped text at a size, breaks it into lines, and puts each line's glyphs in order from left to right.
#pragma once

#include "typeset/shaping.h"

// `pixel` is the length of an output pixel, in the same units as `size`. Only pixel fonts need it.
typedef struct {
    float size, pixel;
} TextScale;

// The glyphs of a text from `start` up to `end`.
typedef struct {
    const ShapedText *text;
    int32_t start, end;
    bool ends_in_word;
} Line;

// Returns a whole text as one line, in which a line feed is a space.
static inline Line line_of(const ShapedText *text)
{
    return (Line){.text = text, .end = text->count};
}

// Returns how far a glyph moves the pen.
static inline float glyph_width(const Glyph *glyph, TextScale scale)
{
    return glyph->advance * face_size(glyph->face, scale.size, scale.pixel);
}

// Returns the width of a line.
float line_width(Line line, TextScale scale);

// Returns where in the text a glyph's cluster starts, in bytes. The index may be the number of glyphs.
int32_t line_offset(const ShapedText *text, int32_t glyph);

// Takes the next line off the start of `rest`, which must not be empty. The line ends at a line feed, or at the last
// place where Unicode allows a break and it is no wider than `width`. If there is no such place, it ends at the last
// break of the kind `least` or better that fits, or failing that at the first such break.
Line line_take(Line *rest, float width, TextScale scale, BreakKind least);

// Returns the longest start of a line that is no wider than `width` and splits no cluster. It may be empty.
Line line_cut(Line line, float width, TextScale scale);

// Returns the indices of a line's glyphs from left to right, or NULL if they are in that order already.
const int32_t *line_order(Line line, Arena *arena);

// Returns how far from the line's left end the caret stands, when it is before the cluster at a byte of the text.
float line_caret(Line line, int32_t offset, TextScale scale);
