// Draws a ribbon: a band of even width that follows a line of points, and has round ends.
#pragma once

#include "render/canvas/canvas.h"

// Returns a white cross-section with smooth edges. `width` is in logical pixels.
const CachedTexture *ribbon_plain_section(Canvas *canvas, float width);

// Draws the middle row of `picture` all along the points, of which there is at least one. All is in logical pixels.
void ribbon_draw(Canvas *canvas, const CachedTexture *picture, const Vec2 *points, int32_t count, float width,
                 Color color);
