// Draws quads into a Raster, in place of a GPU. They wait in a queue until it is flushed.
#pragma once

#include "render/canvas/pixel_loops.h"

typedef struct Rasterizer Rasterizer;

// It draws nothing until it has a target.
Rasterizer *rasterizer_create(Arena *arena, Lanes lanes);

// Flushes the queue, and draws anywhere in `target` from now on.
void rasterizer_set_target(Rasterizer *rasterizer, Raster target);

// Nothing is drawn outside `clip` from now on.
void rasterizer_clip(Rasterizer *rasterizer, PixelBox clip);

// Stretches a brush over an upright box. If `right` is less than `left`, or `bottom` less than `top`, the picture is
// mirrored. The picture must stay as it is until the queue is flushed.
void rasterizer_draw_box(Rasterizer *rasterizer, const Brush *brush, PixelBox box);

// The corners run from the picture's top left through its top right, and lie within SPANS_FARTHEST. `lights` is NULL,
// or has an opaque colour for each corner. An upright picture without lights is moved to whole pixels.
void rasterizer_draw_quad(Rasterizer *rasterizer, const Brush *brush, const Vec2 corners[4], const Color *lights);

// Does the same, but never moves the quad.
void rasterizer_draw_exact_quad(Rasterizer *rasterizer, const Brush *brush, const Vec2 corners[4], const Color *lights);

// Draws all that is in the queue.
void rasterizer_flush(Rasterizer *rasterizer);

// Flushes the queue, and frees what recent frames have not needed.
void rasterizer_end_frame(Rasterizer *rasterizer);

// Flushes the queue, and frees all that was made from pictures. Call this before freeing a picture that has been
// stretched, and before freeing the rasterizer's arena.
void rasterizer_forget(Rasterizer *rasterizer);
