// What a shot does to its victim besides damage, and the `ailments` component that burning and slowing leave on it.
#pragma once

#include "kit/health.h"

// A burn takes its life this often.
enum { PAYLOAD_BURN_PERIOD = 30 };

typedef struct {
    float knockback;
    float burn, slow;
    int32_t lasts;
    int32_t shards;
} Payload;

typedef struct {
    Component base;
    float burn, slow;
    int32_t burn_left, slow_left;
} Ailments;

extern const Shape payload_shape;
extern const ComponentType ailments_component;

// `direction` is the shot's, of any length.
void payload_deliver(World *world, const Payload *payload, const Health *victim, Vec2 direction);
