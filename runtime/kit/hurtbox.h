// The `hurtbox` component is an area in which hits take life from a `health`. Disable the component to switch it off.
#pragma once

#include "base/grid.h"
#include "kit/health.h"
#include "kit/hit_area.h"

typedef struct {
    HitArea area;
    float multiplier;
    int32_t health; // in who_table, or NONE for the nearest health on or above the object
} HurtboxArea;

typedef struct {
    HurtboxArea now;
    Flag active;
} HurtboxDef;

typedef struct {
    Component base;
    HurtboxArea now;
} Hurtbox;

// A hurtbox that shots and hitboxes can hit in this step.
typedef struct {
    SweptArea area;
    float multiplier;
    int32_t team;
    Health *health;
    bool is_scenery; // the object has a static body, so shots do not seek it
} Target;

extern const ComponentType hurtbox_component;

// Scratch space for hurtboxes_gather.
extern const PoolType target_pool, target_box_pool, target_grid_pool;

typedef enum { TARGETS_VULNERABLE, TARGETS_LIVING } TargetChoice;

// Fills target_pool with the running hurtboxes, and returns that pool. `choice` selects those whose health can be hurt
// now, or all whose health is alive.
const Pool *hurtboxes_gather(World *world, TargetChoice choice);

// Searches the result of the last hurtboxes_gather for targets near an area. An item's id is an index in target_pool.
GridSearch hurtboxes_search(const World *world, Rect area);
