// Draws a scene through its camera: the parallax layers, the terrain, and the objects between them.
#pragma once

#include "render/projection.h"
#include "render/world_view.h"

// Draws the scene in the part `field` of the screen, through a flat projection. `time` is in steps, and moves the
// layers that drift.
void scene_view_draw(WorldView *world_view, const World *world, Rect field, const Projection *projection, float between,
                     double time);
