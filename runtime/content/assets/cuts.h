// Lists the rectangles of the images that sprites show, and works out how many pixels each needs.
#pragma once

#include "content/assets/assets.h"

// Every graphics card has textures this large, so no picture is kept larger.
enum { CUT_LARGEST_SIDE = 4096 };

enum { BYTES_IN_A_PIXEL = 4 };

// Fills in the cuts of the loading content, and each frame's `cut`. Every frame must have an image. The list is sorted.
void cuts_gather(Loader *loader, Frame **frames, int32_t count);

// Returns whether a cut is that of a frame which trimming has left empty. Its one pixel must be made transparent.
static inline bool cut_is_blank(const Cut *cut)
{
    return cut->source.right == 0;
}

// Returns a cut's rectangle in an image of this size, in whole pixels. The rectangle is never empty.
Rect cut_source(const Cut *cut, int32_t width, int32_t height);

// Returns how many times a cut can be halved and still have a pixel for each of the `drawn` pixels. It is halved
// further if a side would be longer than `largest_side`.
int32_t cut_count_halvings(const Cut *cut, Vec2 drawn, int32_t largest_side);

// Returns the length of a side after some halvings. It is at least 1.
static inline int32_t side_halved(int32_t side, int32_t halvings)
{
    return side >> halvings > 0 ? side >> halvings : 1;
}

// Returns the memory that a cut's pixels take after some halvings.
int64_t cut_bytes(const Cut *cut, int32_t halvings);
