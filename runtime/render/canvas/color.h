// Mixes, fades and multiplies colours.
#pragma once

#include "base/geometry.h"
#include "base/types.h"

// Says whether a colour covers what is behind it, or adds light to it.
typedef enum { BLEND_NORMAL, BLEND_ADD } Blend;

static inline Color color_fade(Color color, float alpha)
{
    return (color & 0xffffff00) | (Color)((float)(color & 0xff) * float_clamp(alpha, 0, 1) + 0.5F);
}

static inline Color color_mix(Color from, Color to, float share)
{
    Color mixed = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        mixed |= (Color)(float_mix((float)(from >> shift & 0xff), (float)(to >> shift & 0xff), share) + 0.5F) << shift;
    }
    return mixed;
}

static inline Color color_multiply(Color a, Color b)
{
    Color product = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        product |= (a >> shift & 0xff) * (b >> shift & 0xff) / 0xff << shift;
    }
    return product;
}
