// Draws a scene through its camera: the parallax layers, the terrain, and the objects between them.
#pragma once

#include "render/world_view.h"

// Draws the part `view` of the scene in the part `field` of the screen. Both have the same shape. `time` is in steps,
// and moves the layers that drift.
void scene_view_draw(WorldView *world_view, const World *world, Rect field, Rect view, float between, double time);
