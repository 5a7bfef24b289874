// Bitmaps that have been uploaded, each found by a key. Small ones share a few large textures.
#pragma once

#include "content/pixels.h"

#include <SDL.h>

typedef struct {
    SDL_Texture *texture; // NULL for a stamp with nothing in it
    Rect part;            // of it, in pixels
    Vec2 texel;           // one pixel, as a share of the texture
    Vec2 size;            // in pixels
    Vec2 origin;          // for its maker's use
    bool opaque;
} Stamp;

// What a stamp is of. Its maker chooses a `subject` that nobody else uses, such as its own data's address.
typedef struct {
    const void *subject;
    uint64_t variant;
} StampKey;

typedef struct Stamps Stamps;

Stamps *stamps_create(Arena *arena, SDL_Renderer *renderer);

const Stamp *stamps_find(const Stamps *stamps, StampKey key);

// They must be cleared before another is added.
bool stamps_are_full(const Stamps *stamps);

const Stamp *stamps_add(Stamps *stamps, StampKey key, Bitmap bitmap, Vec2 origin);
void stamps_clear(Stamps *stamps);
