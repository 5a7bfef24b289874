// Draws plain shapes with smooth edges, in logical pixels. A box whose radius is half its size is a circle.
#pragma once

#include "render/canvas/color.h"

// This header is installed, and canvas.h, which defines this type, is not.
typedef struct Canvas Canvas;

void shape_fill(Canvas *canvas, Rect box, float radius, Color color);

// The line lies inside the box. A `thickness` of 0 fills the box.
void shape_outline(Canvas *canvas, Rect box, float radius, float thickness, Color color);

// Draws a rectangle at any angle, from the middle of one end to the middle of the other.
void shape_line(Canvas *canvas, Vec2 from, Vec2 to, float width, Color color);

// Draws the part of a convex polygon that lies within `clip`. Its edges are not smoothed, so that neighbours join.
void shape_polygon(Canvas *canvas, const Vec2 *points, int32_t count, Rect clip, Color color);

// Draws a band between `top` and `bottom` whose colour fades to nothing, from `from_x` to `to_x`.
void shape_fade(Canvas *canvas, float from_x, float to_x, float top, float bottom, Color color);
