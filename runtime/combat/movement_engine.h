// The `movements` table and the `movement` component, which steers an object's `motion` by slots.
#pragma once

#include "combat/slots.h"
#include "world/component.h"

typedef struct {
    int32_t pattern; // in movement_table
} MovementDef;

extern const TableType movement_table;
extern const ComponentType movement_component;

// The most that an object's `movement` ever moves it in a step, on each axis; 0 if it has none.
Vec2 movement_top_speed(const World *world, ObjectId id);
