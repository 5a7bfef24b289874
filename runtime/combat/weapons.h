// The `weapons` component, and the guns that keep each mount's time.
#pragma once

#include "combat/gun_clock.h"
#include "combat/shots/shots.h"

typedef struct {
    MountList mounts;
    Flag is_sync_weapon;
} WeaponsDef;

// A mount that an object carries. A ship has any number, so they lie in a pool of their own.
typedef struct {
    ObjectId owner;
    int32_t mount;
    GunClock clock;
    Flag manual;
    Flag follows; // it has no clock, and fires with the gun before it
} Gun;

extern const ComponentType weapons_component;
extern const Shape weapons_def_shape;
extern const PoolType gun_pool;

// Replaces the guns that the ladder has given an object. A new gun takes over the wait of an old one with the same
// weapon, so that changing guns neither beats a weapon's rate nor loses its turn.
void weapons_arm(World *world, ObjectId owner, MountList manual, MountList automatic);

// Replaces an object's other guns, and switches its `weapons` on. The new guns start their slots afresh.
void weapons_set(World *world, ObjectId owner, const WeaponsDef *def);

// Shortens each wait that was drawn from a slot which has since been made shorter.
void weapons_trim_waits(World *world);

// Counts down every gun of a running `weapons` component, and fires those that are due.
void weapons_step(World *world);
