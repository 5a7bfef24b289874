// Chooses how a frame's pixels are turned into a texture, from the size at which the frame is drawn.
#pragma once

#include "content/assets/cuts.h"

typedef struct {
    int32_t halvings; // how many times the frame is halved
    int32_t block;    // each of its pixels then becomes a square with this many pixels a side
    bool is_sharp;    // the texture is drawn without filtering
} TextureForm;

// Returns the form for a smooth frame. `drawn` is its size in output pixels, and no side of the texture is longer than
// `largest_side`.
TextureForm texture_form_smooth(const Cut *cut, Vec2 drawn, int32_t largest_side);

// Does the same for a frame with sharp pixels.
TextureForm texture_form_sharp(const Frame *frame, const Cut *cut, Vec2 drawn, int32_t largest_side);

// Returns the size of a cut after a form's halvings.
Vec2 texture_form_pixels(TextureForm form, const Cut *cut);

// Returns a different number for each texture of one cut. `piece` is the part that the texture holds, or else is zero.
uint64_t texture_form_number(TextureForm form, Rect piece);
