// Decides when a gun fires. It goes through the weapon's `intensity` slots, and counts its bursts and its spiral.
//
// Call gun_clock_tick once in each step. Unless it returns GUN_WAITS, call gun_clock_advance in the same step.
#pragma once

#include "combat/weapon_def.h"
#include "world/world.h"

typedef struct {
    int32_t wait, slot, acted;
    int32_t burst_left; // the number of volleys that are left in the burst
    float spun_degrees;
} GunClock;

extern const Shape gun_clock_shape;

typedef enum { GUN_WAITS, GUN_PAUSES, GUN_FIRES } GunTurn;

// The factors that change the waits from a weapon's slots.
typedef struct {
    double wait_times; // from the difficulty
    float rate_times;  // from modifiers
    // Whether a wait includes the step in which the gun fired. An `intensity` of 10 then fires every 10 steps, as a
    // weapon in a hero's hand does, and otherwise every 11.
    bool includes_firing_step;
} GunPace;

// Returns the pace of a team's guns at the world's difficulty.
GunPace gun_pace(const World *world, int32_t team);

// Returns a slot's wait after the pace has changed it.
int32_t gun_pace_apply(GunPace pace, int32_t wait);

// Counts one step, and returns what the gun does in it. A gun finishes its burst even if its trigger is released.
GunTurn gun_clock_tick(GunClock *clock, const WeaponDef *weapon, bool is_triggered);

// Sets the next wait, and advances through the burst and the slots.
void gun_clock_advance(World *world, GunClock *clock, const WeaponDef *weapon, GunPace pace);
