// Decodes images. The game and the validator share this code, so they agree on which images are damaged.
#pragma once

#include "content/assets/assets.h"

typedef struct {
    unsigned char *rgba; // NULL if it could not be decoded
    int32_t width, height;
} Pixels;

// Decodes an image, which must have a path. A failure is added to `diagnostics` with the given severity.
Pixels pixels_decode(const Image *image, Diagnostics *diagnostics, Severity severity);

void pixels_free(Pixels *pixels);

// Pixels that someone else owns.
typedef struct {
    const unsigned char *rgba; // NULL if there are none
    int32_t width, height;
} Bitmap;
