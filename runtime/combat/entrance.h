// Defines the `entrance` component, which flies a ship in from outside the field. The ship does not fire until it
// arrives.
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

// Moves a ship from its position to outside the field, and starts its flight back. A ship without `motion` stays where
// it is.
void entrance_begin(World *world, ObjectId id, EntranceDef def);
