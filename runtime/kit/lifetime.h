// The `lifetime` component removes its object after a number of steps.
#pragma once

#include "world/component.h"

typedef struct {
    Component base;
    int32_t remaining;
} Lifetime;

extern const ComponentType lifetime_component;
