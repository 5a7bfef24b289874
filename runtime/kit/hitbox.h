// The `hitbox` component is an area that damages the hurtboxes in it, and knocks their owners back.
#pragma once

#include "kit/hurtbox.h"

typedef enum { HIT_ON_ENTER, HIT_ONCE_PER_ACTIVATION, HIT_PERIODIC } HitMode;

typedef struct {
    HitArea area;
    float damage;
    int32_t team; // NONE for the team of the nearest health on or above the object
    Flag friendly_fire;
    int32_t tag; // the only tag that the hitbox hurts, or NONE
    int32_t mode, period;
    Vec2 knockback;
    Flag knockback_from_centre;
    Flag active;
} HitboxDef;

typedef struct {
    Component base;
    HitboxDef now;
    Flag is_pulsing;
} Hitbox;

extern const ComponentType hitbox_component;

// Scratch space for hitboxes_step.
extern const PoolType strike_pool, strike_index_pool;

// Returns the settings of `"hitbox": {}`.
HitboxDef hitbox_defaults(void);

// Switches a hitbox on. If it was off, or its mode is `oncePerActivation`, it can hit the same objects again.
void hitbox_activate(World *world, Hitbox *hitbox);

// Switches a hitbox off.
void hitbox_deactivate(Hitbox *hitbox);

// Makes the next hitboxes_step hit everything in the hitbox once, whatever its mode is, and even if it is off.
void hitbox_pulse(Hitbox *hitbox);

// Finds all the hits of this step, and only then applies them, so two objects can kill each other. If a hitbox overlaps
// several hurtboxes of one health, only the one with the highest `multiplier` counts.
void hitboxes_step(World *world);

// Adds the component and its rule words to a schema.
void hitbox_declare(Schema *schema);
