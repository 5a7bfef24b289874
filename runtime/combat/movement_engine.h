// The `movement` component, which steers an object's `motion` by an entry of `movements`.
#pragma once

#include "combat/movement_table.h"
#include "world/component.h"

typedef struct {
    int32_t pattern; // in movement_table
} MovementDef;

extern const ComponentType movement_component;

// Changes an object to another pattern, or to none, from its first move. A dive that is under way is finished first.
void movement_change(World *world, ObjectId id, int32_t pattern);

// Starts an object's pattern again from where it is now.
void movement_restart(World *world, ObjectId id);

// Whether its `movement` can ever take it across, and up or down; and whether out of its area.
typedef struct {
    bool across, along, leaves_area;
} MovementRange;

// Widens `range` by what a pattern, which may be NONE, can do.
void movement_widen_range(MovementRange *range, const Content *content, int32_t pattern);

// Its pattern, or NONE.
int32_t movement_pattern(const World *world, ObjectId id);
