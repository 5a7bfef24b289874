// The `contact` component: the hurtbox on its object hurts whatever of another team it touches.
#pragma once

#include "world/component.h"

typedef struct {
    float damage;
} ContactDef;

extern const ComponentType contact_component;

void contacts_step(World *world, const Pool *targets);
