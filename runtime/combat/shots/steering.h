// Defines how a bullet accelerates, curves, weaves, homes and bounces.
//
// Steering depends only on the bullet's Shot and its age, so a steered bullet needs no more memory than a straight one.
#pragma once

#include "kit/hurtbox.h"

// A bullet that turns or slows might never leave the field, so by default it lasts for this many steps.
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

// Returns whether the steering changes a bullet's velocity.
static inline bool steering_steers(const Steering *steering)
{
    return steering->acceleration != 0 || steering->curve_degrees != 0 || steering->weave_degrees != 0 ||
           steering->homing_degrees != 0;
}

// Returns the angle by which curving and weaving turn a bullet that has flown for `age` steps.
float steering_turn_degrees(const Steering *steering, int32_t age);
