// The `motion` component, the one mover: controls and movement slots set a velocity, and this applies it.
#pragma once

#include "world/component.h"

#define MOTION_MAX_SPEED 1000

typedef struct {
    Vec2 velocity;
    int32_t area;
} MotionDef;

typedef struct {
    Component base;
    MotionDef now;
    int32_t blocked_x, blocked_y; // the side on which the last step met an edge: -1, 1, or 0 for none
} Motion;

extern const ComponentType motion_component;
extern const char *const motion_area_words[];
