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

// Whether it changes a bullet's velocity.
static inline bool steering_steers(const Steering *steering)
{
    return steering->acceleration != 0 || steering->curve_degrees != 0 || steering->weave_degrees != 0 ||
           steering->homing_degrees != 0;
}

// How far curving and weaving turn a bullet that has flown `age` steps.
float steering_turn_degrees(const Steering *steering, int32_t age);
