// Follows an object through a scene. The camera is not state, so it may lag and lead freely.
#pragma once

#include "modes/scene/scenes.h"
#include "render/visual_effects.h"

// Call this after each step.
void camera_follow(Camera *camera, const World *world, const SceneDef *scene);

// Returns the part of the scene that a field of this size shows.
Rect camera_view(const Camera *camera, const SceneDef *scene, Vec2 field_size, float between);

// Does the same for pixel art, with the view's top left on a whole output pixel. `scale` is as in render/pixel_grid.h.
Rect camera_view_on_grid(const VisualEffects *effects, const World *world, Vec2 field_size, float between, float scale);
