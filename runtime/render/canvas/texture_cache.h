// Bitmaps that have been uploaded, each found by a key. Small ones share a few large textures.
#pragma once

#include "content/assets/pixels.h"

#include <SDL.h>

typedef struct {
    SDL_Texture *texture; // NULL for a stamp with nothing in it
    Rect part;            // of it, in pixels
    Vec2 texel;           // one pixel, as a share of the texture
    Vec2 size;            // in pixels
    Vec2 origin;          // for its maker's use
    bool opaque;
} CachedTexture;

// What a stamp is of. Its maker chooses a `subject` that nobody else uses, such as its own data's address.
typedef struct {
    const void *subject;
    uint64_t variant;
} TextureKey;

typedef struct TextureCache TextureCache;

TextureCache *texture_cache_create(Arena *arena, SDL_Renderer *renderer);

const CachedTexture *texture_cache_find(const TextureCache *stamps, TextureKey key);

// They must be cleared before another is added.
bool texture_cache_are_full(const TextureCache *stamps);

const CachedTexture *texture_cache_add(TextureCache *stamps, TextureKey key, Bitmap bitmap, Vec2 origin);
void texture_cache_clear(TextureCache *stamps);
