// Keeps the bitmaps that have been uploaded, each under a key. Small bitmaps share a few large textures.
#pragma once

#include "content/assets/pixels.h"
#include "render/canvas/raster.h"

#include <SDL.h>

// The cache is full once its pixels take this much memory.
enum { TEXTURE_CACHE_BUDGET_MIB = 512 };

typedef struct {
    SDL_Texture *texture; // only with a GPU
    Raster *raster;       // only without one; a cached texture with nothing in it has neither
    Rect part;            // the part of the texture or raster that it takes, in pixels
    Vec2 texel;           // one pixel, as a share of the texture
    Vec2 size;            // in pixels
    Vec2 origin;          // for its maker's use
    bool opaque;
    bool is_sharp; // its pixels are never mixed with each other
} CachedTexture;

// A key says what a cached texture shows. Its maker chooses a `subject` that nobody else uses, such as its own data's
// address.
typedef struct {
    const void *subject;
    uint64_t variant;
} TextureKey;

typedef struct TextureCache TextureCache;

// Without a renderer, the cache keeps rasters in place of textures.
TextureCache *texture_cache_create(Arena *arena, SDL_Renderer *renderer);

// Returns NULL if nothing is kept under the key.
const CachedTexture *texture_cache_find(const TextureCache *cache, TextureKey key);

// Returns whether the cache must be cleared before another bitmap is added.
bool texture_cache_is_full(const TextureCache *cache);

// Keeps a copy of a bitmap under a new key.
const CachedTexture *texture_cache_add(TextureCache *cache, TextureKey key, Bitmap bitmap, Vec2 origin, bool is_sharp);

// Drops all that is kept.
void texture_cache_clear(TextureCache *cache);
