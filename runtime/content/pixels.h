// Decodes an image. The game and the validator share this, so they agree on what is undecodable.
#pragma once

#include "content/assets.h"

typedef struct {
    unsigned char *rgba; // NULL if it could not be decoded
    int32_t width, height;
} Pixels;

// `image` must have a path. A failure is added to `diagnostics` with the given severity.
Pixels pixels_decode(const Image *image, Diagnostics *diagnostics, Severity severity);

void pixels_free(Pixels *pixels);
