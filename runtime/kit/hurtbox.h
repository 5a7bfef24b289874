// The `hurtbox` component: an area where hits take life from a `health`. To switch it off, disable it.
#pragma once

#include "base/grid.h"
#include "kit/health.h"
#include "kit/hit_area.h"

typedef struct {
    HitArea area;
    float multiplier;
    int32_t health; // in who_table; NONE for the nearest on or above it
} HurtboxArea;

typedef struct {
    HurtboxArea now;
    Flag active;
} HurtboxDef;

typedef struct {
    Component base;
    HurtboxArea now;
} Hurtbox;

// A hurtbox on its way through this step.
typedef struct {
    SweptArea area;
    float multiplier;
    int32_t team;
    Health *health;
    bool is_scenery; // it has a static body, so shots don't seek it
} Target;

extern const ComponentType hurtbox_component;

// Scratch space for hurtboxes_gather.
extern const PoolType target_pool, target_box_pool, target_grid_pool;

// The health that it feeds, or NULL.
Health *hurtbox_health(World *world, const Hurtbox *hurtbox);

typedef enum { TARGETS_VULNERABLE, TARGETS_LIVING } TargetChoice;

// Fills target_pool with the running hurtboxes whose health can be hurt now, or is just alive.
const Pool *hurtboxes_gather(World *world, TargetChoice choice);

// Finds those of the last gathering whose path is near an area. An item's id is its index in target_pool.
GridSearch hurtboxes_search(const World *world, Rect area);
