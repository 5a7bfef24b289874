// What makes a bullet more than a straight line: speeding up, curving, weaving, homing, bouncing and splitting.
//
// It all follows from the bullet's shot and age, so a steered bullet holds no more than a plain one.
#pragma once

#include "kit/hurtbox.h"

// A bullet that turns or slows might never leave the field, so by default it lasts this long.
enum { STEERING_USUAL_LIFETIME = 1200 };

typedef struct {
    float acceleration, min_speed, max_speed;
    float curve_degrees;
    float weave_degrees;
    int32_t weave_steps;
    float homing_degrees;
    int32_t homing_steps;
    int32_t bounces;
    int32_t lifetime;
} Steering;

extern const Shape steering_shape;

// Whether steering_apply changes anything.
static inline bool steering_steers(const Steering *steering)
{
    return steering->acceleration != 0 || steering->curve_degrees != 0 || steering->weave_degrees != 0 ||
           steering->homing_degrees != 0;
}

// The velocity for this step, of a bullet of `team` that has flown `age` steps.
Vec2 steering_apply(const Steering *steering, Vec2 position, Vec2 velocity, int32_t age, int32_t team,
                    const Pool *targets);
