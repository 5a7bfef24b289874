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

// Returns the rotation by which curving and weaving turn a bullet that has flown for `age` steps. It is a unit vector,
// or zero if the bullet does not turn.
Vec2 steering_turn(const Steering *steering, int32_t age);

// Returns a list of steering_turn for the ages from 0 to `weave_steps`. The turns repeat from the age of 1. Returns
// NULL if the steering does not weave, or weaves too slowly for a list to be worth its memory.
const Vec2 *steering_list_turns(Arena *arena, const Steering *steering);

// Returns whether two steerings have the same turns.
static inline bool steering_turns_alike(const Steering *a, const Steering *b)
{
    return a->weave_degrees == b->weave_degrees && a->weave_steps == b->weave_steps &&
           a->curve_degrees == b->curve_degrees;
}
