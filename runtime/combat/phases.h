// Compiles an enemy's `phases` to a state machine, whose states are called phase1, phase2 and so on.
//
// Entering a state runs the actions `clearShots`, `setWeapons` and `setMovement`, and then signals `phase`. A
// transition leads on from each state `after` a time, or when the condition `belowLife` holds.
#pragma once

#include "combat/weapons.h"
#include "kit/state_machine.h"
#include "world/blueprint.h"

typedef struct {
    float below_life;
    int32_t after;
    WeaponsDef weapons;
    int32_t movement;
    int32_t effect;
    ActionList actions;
    Flag clears_shots;
    Flag sets_weapons, sets_movement;
} PhaseDef;

typedef LIST(PhaseDef) PhaseList;

extern const Shape phase_shape;

// Gives an enemy's blueprint the state machine that runs these phases. Call this from a shape's `finish`.
void phases_compile(Loader *loader, const Node *node, Blueprint *blueprint, PhaseList phases);

// Returns an object's phases after the first, which is an empty list if it has none.
PhaseList phases_of(const World *world, ObjectId id);

// Returns how many of the phases in that list have begun.
int32_t phases_begun(const World *world, ObjectId id);

// Puts an enemy in a phase, counted from 1, with the life that it would have there. Any other object is left as it is.
void phases_skip_to(World *world, ObjectId id, int32_t phase);
