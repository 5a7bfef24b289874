// The `phases` component: a boss changes its weapons and movement as it loses life, or as time passes.
#pragma once

#include "combat/weapons.h"

typedef struct {
    float below_life;
    int32_t after;
    WeaponsDef weapons;
    int32_t movement;
    int32_t effect;
    Flag clears_shots;
    Flag sets_weapons, sets_movement;
} PhaseDef;

typedef LIST(PhaseDef) PhaseList;

typedef struct {
    int32_t enemy; // whose `phases` these are, in enemy_table
} PhasesDef;

extern const Shape phase_shape;
extern const ComponentType phases_component;

// Empty for an object without the component.
PhaseList phases_of(const World *world, ObjectId id);
