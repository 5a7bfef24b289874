// Keeps scaled copies of the pictures that are drawn again and again at one size, because copying is several times
// quicker than scaling. A copy has exactly the pixels that scaling gives, so the cache never changes a frame.
#pragma once

#include "render/canvas/pixel_loops.h"

// The copies never hold more pixels than this.
enum { SCALED_CACHE_MOST_PIXELS = 16 << 20 };

typedef struct ScaledCache ScaledCache;

ScaledCache *scaled_cache_create(Arena *arena, Lanes lanes);

// Returns a brush's part at a size, without the brush's colour. A negative size mirrors it. Returns NULL if that size
// has not been asked for often enough, if too few of its pixels are shown to pay for a copy, or if there is no room.
// The copy is valid until the cache is aged or cleared.
const Raster *scaled_cache_find(ScaledCache *cache, const Brush *brush, int32_t width, int32_t height,
                                int64_t shown_pixels);

// Call this after each frame. It drops the copies that have not been used for a while.
void scaled_cache_age(ScaledCache *cache);

// Call this before freeing any picture that the cache has seen.
void scaled_cache_clear(ScaledCache *cache);

int64_t scaled_cache_pixels(const ScaledCache *cache);
