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

// A cache that decodes each image when it is first needed.
typedef struct {
    Arena arena;
    const Assets *assets;
    Diagnostics *diagnostics; // gets a warning for each image that can't be decoded
    Pixels *pixels;
    bool *tried;
} ImageCache;

ImageCache image_cache_open(const Assets *assets, Diagnostics *diagnostics);
// Takes over the pixels of each file that `former` has decoded and that has not changed since.
void image_cache_adopt(ImageCache *cache, ImageCache *former);

void image_cache_close(ImageCache *cache);

// Returns the upright size of a frame in pixels, or zero if it has no image.
Vec2 image_cache_measure(ImageCache *cache, const Frame *frame);

// Returns the upright pixels of a frame. They are copied to `arena` unless they are whole rows of the image.
Bitmap image_cache_cut(ImageCache *cache, const Frame *frame, Arena *arena);
