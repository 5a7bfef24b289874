// Cuts boxes and quads into spans, and draws them at once. Clipping never changes a pixel that it leaves in.
#pragma once

#include "render/canvas/pixel_loops.h"

// No corner may lie further than this from the target's top left, in either direction.
#define SPANS_FARTHEST 0x1p21F

// Says where to draw. `clip` lies inside the raster.
typedef struct {
    const Raster *raster;
    PixelBox clip;
    Lanes lanes;
} SpanTarget;

// Stretches a brush over an upright box. If `right` is less than `left`, or `bottom` less than `top`, the picture is
// mirrored.
void spans_draw_box(const SpanTarget *target, const Brush *brush, PixelBox box);

// Draws the pixels whose middles lie in a quad, as a GPU draws its two triangles. The corners run from the picture's
// top left through its top right. `lights` is NULL, or has an opaque colour for each corner.
void spans_draw_quad(const SpanTarget *target, const Brush *brush, const Vec2 corners[4], const Color *lights);
