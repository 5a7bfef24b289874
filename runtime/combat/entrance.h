// The `entrance` component, which flies a ship in from outside the field. The ship holds its fire until it has arrived.
#pragma once

#include "world/component.h"

typedef enum { ENTER_IN_PLACE, ENTER_FROM_TOP, ENTER_FROM_LEFT, ENTER_FROM_RIGHT, ENTER_FROM_NEARER_SIDE } EntranceSide;

typedef struct {
    int32_t from;
    int32_t steps;
    float swoop;
} EntranceDef;

extern const Shape entrance_shape;
extern const ComponentType entrance_component;

// Moves a ship that stands in its place out of the field, to fly back there. It needs `motion`.
void entrance_begin(World *world, ObjectId id, EntranceDef def);
