// Draws a scene through its camera: the parallax layers, the terrain, and the objects between them.
#pragma once

#include "render/scene/camera.h"
#include "render/world_view.h"

// `field` is the part of the screen to draw in. `time` is in steps, and moves the layers that drift.
void scene_view_draw(WorldView *world_view, const World *world, Rect field, float between, double time);

// Does the same for any part of the scene that has the field's shape.
void scene_view_draw_part(WorldView *world_view, const World *world, Rect field, Rect view, float between, double time);
