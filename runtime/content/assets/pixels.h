// Decodes an image. The game and the validator share this, so they agree on what is undecodable.
#pragma once

#include "content/assets/assets.h"

typedef struct {
    unsigned char *rgba; // NULL if it could not be decoded
    int32_t width, height;
} Pixels;

// `image` must have a path. A failure is added to `diagnostics` with the given severity.
Pixels pixels_decode(const Image *image, Diagnostics *diagnostics, Severity severity);

void pixels_free(Pixels *pixels);

// Pixels that someone else owns.
typedef struct {
    const unsigned char *rgba; // NULL if there are none
    int32_t width, height;
} Bitmap;

// Images, each decoded when it is first needed.
typedef struct {
    Arena arena;
    const Assets *assets;
    Diagnostics *diagnostics; // gets a warning for each image that can't be decoded
    Pixels *pixels;
    bool *tried;
} ImageCache;

ImageCache image_cache_open(const Assets *assets, Diagnostics *diagnostics);
// Takes over the pixels of each file that another cache has decoded, and that has not changed since.
void image_cache_adopt(ImageCache *cache, ImageCache *former);

void image_cache_close(ImageCache *cache);

// The size of a frame's art in pixels, upright; 0 if it has none.
Vec2 image_cache_measure(ImageCache *cache, const Frame *frame);

// That art, copied to `arena` if it has to be.
Bitmap image_cache_cut(ImageCache *cache, const Frame *frame, Arena *arena);
