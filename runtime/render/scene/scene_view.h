// Draws a scene through its camera: parallax layers, terrain, and the stage between them.
#pragma once

#include "render/scene/camera.h"
#include "render/world_view.h"

// `field` is where on the screen. `time` is in steps, and moves what drifts.
void scene_view_draw(WorldView *world_view, const World *world, Rect field, float between, double time);

// The same for any part of the scene that has the field's shape.
void scene_view_draw_part(WorldView *world_view, const World *world, Rect field, Rect view, float between, double time);
