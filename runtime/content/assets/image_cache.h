// Keeps the pixels of the frames that sprites show, at about the size at which they are drawn.
//
// An image is decoded when one of its frames is first needed. Its frames are cut out and shrunk, and the image itself
// is freed at once, so only one image is ever held at its full size. If a frame is later drawn larger than it was kept,
// its image is decoded again.
#pragma once

#include "content/assets/cuts.h"
#include "content/assets/pixels.h"

// Past this much, the cache drops the frames of other images.
enum { IMAGE_CACHE_BUDGET_MIB = 256 };

typedef struct KeptImage KeptImage;

typedef struct {
    Arena arena;
    const Assets *assets;
    Diagnostics *diagnostics; // gets a warning for each image that can't be decoded
    KeptImage *images;
    struct KeptCut *cuts;
    int64_t bytes, budget;
    int32_t next_to_drop;
    int32_t decodings; // how many times an image has been decoded
} ImageCache;

ImageCache image_cache_open(const Assets *assets, Diagnostics *diagnostics);

// Takes over what `former` keeps of each file that has not changed since, if that file is still cut in the same way.
void image_cache_adopt(ImageCache *cache, ImageCache *former);

void image_cache_close(ImageCache *cache);

// Returns a sprite's frame as a cut, or NULL if the frame has no image, or one that has turned out to be damaged.
const Cut *image_cache_find(const ImageCache *cache, const Frame *frame);

// Returns the upright pixels of a sprite's frame after some halvings, or none if it has no image. They are valid until
// the next call, and for no longer than `arena`.
Bitmap image_cache_cut(ImageCache *cache, const Frame *frame, int32_t halvings, Arena *arena);

// Works like image_cache_cut, and halves the frame for as long as it has at least `size` pixels.
Bitmap image_cache_cut_for(ImageCache *cache, const Frame *frame, Vec2 size, Arena *arena);
