// The `hitbox` component: an area that hurts the hurtboxes in it, and knocks their owners back.
#pragma once

#include "kit/hurtbox.h"

typedef enum { HIT_ON_ENTER, HIT_ONCE_PER_ACTIVATION, HIT_PERIODIC } HitMode;

typedef struct {
    HitArea area;
    float damage;
    int32_t team; // NONE for that of the nearest health on or above it
    Flag friendly_fire;
    int32_t tag; // that it only hurts, or NONE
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
extern const PoolType strike_pool;

// The settings of `"hitbox": {}`.
HitboxDef hitbox_defaults(void);

// Switches it on, and lets it hit again all that it has hit.
void hitbox_activate(World *world, Hitbox *hitbox);
void hitbox_deactivate(Hitbox *hitbox);

// The next time that hitboxes hit, it hits all that is in it once, whatever its mode and whether or not it is active.
void hitbox_pulse(Hitbox *hitbox);

// Finds all the hits before it deals any, so two that kill each other both do. A hitbox hits a health once, through the
// most tender of its hurtboxes.
void hitboxes_step(World *world);

void hitbox_declare(Schema *schema);
