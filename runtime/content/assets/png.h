// Encodes pixels as a PNG file in memory.
#pragma once

#include "base/arena.h"

typedef struct {
    const unsigned char *bytes; // NULL if there was not enough memory
    size_t size;
} Png;

// `channels` is 3 for RGB pixels, or 4 for RGBA.
Png png_encode(Arena *arena, const void *pixels, int32_t width, int32_t height, int32_t channels);
