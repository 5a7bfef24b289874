// Defines the `weapons` component. Each mount of an object becomes a gun, which has its own timer.
#pragma once

#include "combat/gun_clock.h"
#include "combat/shots/shots.h"

typedef struct {
    MountList mounts;
    Flag is_sync_weapon;
} WeaponsDef;

// A gun is the state of one mount on one object. An object can have any number of guns, so guns have their own pool.
typedef struct {
    ObjectId owner;
    int32_t mount;
    GunClock clock;
    Flag manual;
    Flag follows; // the gun does not use its clock, and fires together with the previous gun
} Gun;

extern const ComponentType weapons_component;
extern const Shape weapons_def_shape;
extern const PoolType gun_pool;

// Replaces the guns that the ladder has given an object. A new gun continues the wait of an old gun with the same
// weapon, so that changing guns makes a weapon neither faster nor slower.
void weapons_arm(World *world, ObjectId owner, MountList manual, MountList automatic);

// Replaces the guns that did not come from the ladder, and enables the object's `weapons`. The new guns start at their
// first slot.
void weapons_set(World *world, ObjectId owner, const WeaponsDef *def);

// Shortens each wait that is longer than the weapon's slots allow after a hot reload.
void weapons_trim_waits(World *world);

// Counts down the guns of every enabled `weapons` component, and fires those that are due.
void weapons_step(World *world);
