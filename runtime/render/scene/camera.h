// Follows an object through a scene. It is not state, so it may lag and lead as it likes.
#pragma once

#include "modes/scene/scenes.h"
#include "render/visual_effects.h"

// Call after each step.
void camera_follow(Camera *camera, const World *world, const SceneDef *scene);

// What a field of this size shows.
Rect camera_view(const Camera *camera, const SceneDef *scene, Vec2 field_size, float between);
