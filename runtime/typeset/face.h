// A face is one weight of one typeface from a font file. FreeType reads its outlines, and HarfBuzz its rules of
// shaping.
#pragma once

#include "base/arena.h"
#include "base/geometry.h"

enum { WEIGHT_REGULAR = 400, WEIGHT_BOLD = 700 };

// Every font calls its stand-in for a missing letter glyph 0.
enum { GLYPH_MISSING = 0 };

// The advance of the box that is drawn for GLYPH_MISSING, in ems.
#define MISSING_ADVANCE 0.7F

// The ways of drawing the Chinese characters that a face is made for.
enum { HAN_JAPANESE = 1, HAN_SIMPLIFIED = 2, HAN_KOREAN = 4, HAN_TRADITIONAL = 8 };

typedef struct {
    const char *family;
    int32_t weight;
    bool is_italic;
    bool is_built_in;
    uint32_t han_styles;
    float pixel_size; // the size at which one dot of a pixel font is one pixel, or 0 for a smooth font
    float unit;       // one of the font's own units, in ems

    struct FT_FaceRec_ *outlines;
    struct hb_font_t *shaper;
    struct GlyphInk *inks; // for each glyph, once it has been measured
} Face;

// The faces of one file. A variable font has a regular and a bold face for each of its typefaces.
typedef struct {
    Face *faces;
    int32_t count;
    struct FT_LibraryRec_ *library;
} FaceFile;

// Opens the faces in `bytes`, which must outlive them. Returns NULL, or else why the file cannot be used, as a phrase
// that starts with "it". After a failure the file has no faces.
const char *face_file_open(FaceFile *file, Arena *arena, const void *bytes, size_t size);

// Closes a file's faces. The file may be zeroed.
void face_file_close(FaceFile *file);

// Returns the glyph for a code point, or GLYPH_MISSING.
uint32_t face_glyph(const Face *face, uint32_t code);

// Finds the box around a glyph's ink, in ems from its origin, with y downwards. Returns false if the glyph is damaged.
bool face_ink(const Face *face, uint32_t glyph, Rect *ink);

// Returns the size at which a face draws text of `size`. For a pixel font that is a whole number of pixels to each dot.
// `pixel` is the length of one pixel, in the same units as `size`.
static inline float face_size(const Face *face, float size, float pixel)
{
    float step = face->pixel_size * pixel;
    return step > 0 ? step * float_max(floorf(size / step + 0.501F), 1) : size;
}

// A glyph's picture, with one byte of coverage for each pixel. `left` and `top` lead from its origin to its corner.
typedef struct {
    unsigned char *coverage;
    int32_t width, height, left, top;
} GlyphImage;

// Draws a glyph with an em of `em` pixels, `shift` pixels to the right of a whole pixel. If `bold` is true, a light
// face is thickened. A pixel font is neither shifted nor thickened. A missing or damaged glyph comes out as a box.
GlyphImage face_draw(const Face *face, Arena *arena, uint32_t glyph, float em, float shift, bool bold);
