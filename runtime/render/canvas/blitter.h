// Draws rectangles in the ways that SDL's software renderer is quick at.
//
// There, a pixel costs about 20 ns in a triangle, 4 to 8 ns if it is scaled, turned or tinted, and 1.5 ns if it is only
// blended. So what is drawn again and again at one size and tint gets a print: a texture with that done to it already.
#pragma once

#include "base/geometry.h"
#include "base/types.h"

#include <SDL.h>

enum { BLITTER_PRINTS = 2048 };

// A part of a texture, and how it is to look. It has no padding, so two can be compared as bytes.
typedef struct {
    SDL_Texture *texture;
    SDL_Rect part;
    SDL_Point size;
    SDL_Color tint;
    int32_t flip; // an SDL_RendererFlip
} Imprint;

typedef struct {
    Imprint of;
    SDL_Texture *texture; // NULL until it has been wanted often enough
    int32_t demand;
} Print;

// A zeroed Blitter that has been given its renderer is ready.
typedef struct {
    SDL_Renderer *renderer;
    Print prints[BLITTER_PRINTS];
    int64_t pixels;  // in all the prints
    int32_t dropped; // how many times prints have been destroyed
} Blitter;

// Draws a quad whose corners are in output pixels, clockwise from the part's top left. Returns false, and draws
// nothing, if the quad is no rectangle or is quicker to draw as triangles.
bool blitter_draw(Blitter *blitter, Imprint imprint, const Vec2 corners[4], SDL_BlendMode mode);

// Returns the print, and makes it if necessary. It is valid until `dropped` changes. Returns NULL if none can be made.
SDL_Texture *blitter_print(Blitter *blitter, Imprint imprint);

// Call this before destroying any texture that has been drawn from.
void blitter_forget(Blitter *blitter);
