// What a shot does to its victim besides damage, and the `ailments` component that burning and slowing leave on it.
#pragma once

#include "kit/health.h"

// A burn takes its life this often.
enum { BURN_PERIOD = 30 };

typedef struct {
    float knockback;
    float burn, slow;
    int32_t lasts;
    int32_t shards;
} HitEffects;

typedef struct {
    Component base;
    float burn, slow;
    int32_t burn_left, slow_left;
} Ailments;

extern const Shape hit_effects_shape;
extern const ComponentType ailments_component;

// `direction` is the shot's, of any length.
void hit_effects_apply(World *world, const HitEffects *hit_effects, const Health *victim, Vec2 direction);
