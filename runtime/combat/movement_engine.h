// Defines the `movement` component, which sets an object's velocity as an entry of `movements` describes.
#pragma once

#include "combat/movement_table.h"
#include "world/component.h"

typedef struct {
    int32_t pattern; // in movement_table
} MovementDef;

extern const ComponentType movement_component;

// Makes an object follow another entry of `movements` from its first move, or none if `pattern` is NONE. The object
// first finishes a dive that it has begun.
void movement_change(World *world, ObjectId id, int32_t pattern);

// Starts an object's movement again from the object's current position.
void movement_restart(World *world, ObjectId id);

// Says whether a movement can take an object sideways (`across`), up or down (`along`), and out of its area.
typedef struct {
    bool across, along, leaves_area;
} MovementRange;

// Adds to `range` what an entry of `movements` can do. `pattern` may be NONE.
void movement_widen_range(MovementRange *range, const Content *content, int32_t pattern);

// Returns the entry of `movements` that an object follows, or NONE.
int32_t movement_pattern(const World *world, ObjectId id);
