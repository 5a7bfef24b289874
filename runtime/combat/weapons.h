// The `weapons` component, and the guns that keep each mount's time.
#pragma once

#include "combat/shots.h"

typedef struct {
    MountList mounts;
    Flag is_sync_weapon;
} WeaponsDef;

typedef struct {
    Component base;
    Flag trigger; // manual guns fire while it is held
} Weapons;

// One mount's clock. A ship has any number, so they lie in a pool of their own.
typedef struct {
    ObjectId owner;
    int32_t mount;
    int32_t wait, slot, acted;
    int32_t burst_left; // volleys
    float spun_degrees;
    Flag manual;
    Flag follows; // it has no clock, and fires with the gun before it
} Gun;

extern const ComponentType weapons_component;
extern const Shape weapons_def_shape;
extern const PoolType gun_pool;

// Replaces an object's guns. A new gun takes over the wait of an old one with the same weapon, so that changing guns
// neither beats a weapon's rate nor loses its turn.
void weapons_arm(World *world, ObjectId owner, MountList manual, WeaponsDef automatic);

// Shortens each wait that was drawn from a slot which has since been made shorter.
void weapons_trim_waits(World *world);

// Fires a weapon's fan of any shot. `launch` needs its owner, weapon, shot and muzzle. A beam follows `local_muzzle`.
void weapons_launch(World *world, Launch launch, Vec2 heading, float speed_multiplier, Vec2 local_muzzle);

// Fires one volley of bullets from a point, along a unit vector unless the weapon aims. `owner` may be NO_OBJECT.
void weapons_fire_bullets(World *world, ObjectId owner, const WeaponDef *weapon, int32_t team, Vec2 muzzle,
                          Vec2 heading);

// Fires one volley of any weapon for an object's team, from a point in its own space, along a unit vector unless the
// weapon aims.
void weapons_fire_from(World *world, ObjectId owner, const WeaponDef *weapon, Vec2 local_muzzle, Vec2 heading);

// Counts down every gun of a running `weapons` component, and fires those that are due.
void weapons_step(World *world);
