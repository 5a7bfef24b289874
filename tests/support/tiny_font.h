// Writes small TrueType fonts, so that a test knows just which letters a font has and how wide they are.
#pragma once

#include "support/testing.h"

// The em has 1000 units. Each letter is a triangle, 0.75 em high, that stands on the baseline. In a pixel font it is
// an L, whose strokes are one dot thick.
typedef struct {
    const char *letters; // in UTF-8; the font has a space too
    const char *blanks;  // further letters, whose glyphs are empty; may be NULL
    const char *family;  // may be NULL
    int32_t advance;     // by default 1000
    int32_t weight;      // by default 400
    int32_t height;      // by default 750
    int32_t dots;        // to the em, if it is a pixel font
    int32_t code_page;   // a bit of the table OS/2, such as 17 for Japanese, or 0
} TinyFont;

typedef struct {
    unsigned char *bytes;
    size_t size;
} FontBytes;

// Returns a font file, which is a collection if there are several fonts. It lasts until the test program ends.
FontBytes tiny_font_bytes(const TinyFont *fonts, int32_t count);

// Writes such a file as fonts/NAME in a pack's folder, and returns its path.
const char *tiny_font_write(const char *folder, const char *name, const TinyFont *fonts, int32_t count);

#define WRITE_FONT(folder, name, ...) tiny_font_write(folder, name, &(TinyFont){__VA_ARGS__}, 1)
