// Declares the loops that write pixels when there is no GPU. Every vector width gives the same pixels.
#pragma once

#include "base/lanes.h"
#include "render/canvas/color.h"
#include "render/canvas/raster.h"

// A brush says what is drawn: a part of a picture, multiplied by a colour.
typedef struct {
    const Raster *picture; // NULL draws the plain colour
    PixelBox part;
    Color color;
    Blend blend;
} Brush;

// Draws a brush's picture at its own size. The pixel (x, y) of the target gets the picture's (x + shift_x, y +
// shift_y).
typedef struct {
    const Raster *target;
    const Brush *brush;
    PixelBox box; // inside the target, and inside the brush's part when it is shifted
    int32_t shift_x, shift_y;
} CopyJob;

void pixels_copy(Lanes lanes, const CopyJob *job);

// These values change evenly across a shape. U and V are a place in the brush's part, in 256ths of a pixel from the
// middle of its first pixel. The others are a light, from 0 to 255, by which the picture is multiplied.
typedef enum { VARYING_U, VARYING_V, VARYING_RED, VARYING_GREEN, VARYING_BLUE, VARYING_COUNT } Varying;

// No value, and no change of a value from one pixel to the next, may be larger than this.
#define VARYING_MOST 0x1p24F

// A span is the part of one row that a shape covers.
typedef struct {
    int32_t left, right; // inside the target; it may be empty
    int32_t anchor;      // the x at which `values` hold; clipping does not move it, and so changes no pixel
    float values[VARYING_COUNT];
} PixelSpan;

// Draws spans in consecutive rows. A picture is sampled with linear filtering unless it is sharp, and never outside the
// brush's part.
typedef struct {
    const Raster *target;
    const Brush *brush;
    int32_t top, count;
    const PixelSpan *spans;
    float slopes[VARYING_COUNT]; // the change from one pixel to the next
    int32_t ahead; // if not 0, how far on in the picture's pixels the loop will be reading a few rows later
    bool is_lit;   // the light replaces the brush's colour, and the blend is BLEND_NORMAL
} SpanJob;

void pixels_draw_spans(Lanes lanes, const SpanJob *job);
