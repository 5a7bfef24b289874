// Scales a bitmap with whichever of stb's two resizing libraries the system has.
#pragma once

#include "content/assets/pixels.h"

typedef enum {
    RESIZE_AVERAGE, // averages the pixels' stored values, as a graphics card does for a mipmap
    RESIZE_SHARP,   // keeps the edges of pixel art that is enlarged
    RESIZE_SMOOTH,
} ResizeFilter;

// Scales the rectangle `part` of a bitmap, which is in whole pixels, into `rgba`. No pixel outside the part is read.
void resize_part(Bitmap bitmap, Rect part, unsigned char *rgba, int32_t width, int32_t height, ResizeFilter filter);

// Turns each pixel of a part into a block of `times` by `times` pixels. The result's pixels are in `arena`.
Bitmap resize_into_blocks(Arena *arena, Bitmap bitmap, Rect part, int32_t times);

// Scales a whole bitmap. The result's pixels are in `arena`.
Bitmap resize_bitmap(Arena *arena, Bitmap bitmap, int32_t width, int32_t height, ResizeFilter filter);
