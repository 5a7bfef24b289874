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

// How many of them have begun.
int32_t phases_begun(const World *world, ObjectId id);

// Puts an enemy in a phase, counted from 1, with the life that it would have there. Takes any id.
void phases_skip_to(World *world, ObjectId id, int32_t phase);
