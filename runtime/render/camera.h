// Follows an object through a scene. It is not state, so it may lag and lead as it likes.
#pragma once

#include "modes/scene/scenes.h"

// A zeroed Camera starts on its object.
typedef struct {
    bool is_placed;
    Vec2 anchor; // the middle of the dead zone
    Vec2 lead;
    Vec2 focus, previous;
} Camera;

// Call after each step.
void camera_follow(Camera *camera, const World *world, const SceneDef *scene);

// What a field of this size shows.
Rect camera_view(const Camera *camera, const SceneDef *scene, Vec2 field_size, float between);
