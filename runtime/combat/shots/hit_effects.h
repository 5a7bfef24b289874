// Defines what a hit does besides damage. Burning and slowing give the victim an `ailments` component.
#pragma once

#include "kit/health.h"

// A burning object loses life once in this many steps.
enum { BURN_PERIOD = 30 };

enum { MOST_SHARDS = 64 };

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
    int32_t attacker; // of the last shot that burned, from attacker_pack
} Ailments;

extern const Shape hit_effects_shape;
extern const ComponentType ailments_component;

// Pushes, burns and slows a victim. `direction` is the direction of the shot, and may have any length.
void hit_effects_apply(World *world, const HitEffects *hit_effects, const Health *victim, Vec2 direction,
                       int32_t attacker);
