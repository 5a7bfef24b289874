// What bullets and beams have in common: a description of the shot, and the memory of whom a piercing one has hurt.
#pragma once

#include "combat/weapon_def.h"

// Many bullets share one, so that each stays small. It is state, so that a game can alter it.
typedef struct {
    int32_t weapon;
    int32_t team;
    float damage;
    int32_t hit_max;
    Extent extent;
    Vec2 offset;
    Steering steering;
    int32_t split; // the weapon that it ends as, or NONE
    HitEffects hit_effects;
    float scale; // of its picture
} Shot;

// A bullet or beam about to leave its muzzle.
typedef struct {
    ObjectId owner;
    const WeaponDef *weapon;
    int32_t shot;
    Vec2 muzzle, direction;
    bool is_first; // of its fan, which has one sound and one flash
} Launch;

// One for each bullet or beam. `detail` is the weapon's id.
extern const EventType shot_event;

// A solid has stopped a bullet, or a shield has. `detail` is the weapon's id.
extern const EventType blocked_event;

extern const PoolType shot_pool, pierce_pool, serial_pool;

// The shot that a team's weapon fires.
Shot shots_describe(const WeaponDef *weapon, int32_t team);

// Scales its extent and its picture.
void shot_resize(Shot *shot, float times);

// Returns the index of a description in the pool, adding it if it is new. Returns NONE if the pool is full.
int32_t shots_find_or_add(World *world, const Shot *shot);

void shots_announce(World *world, const Launch *launch);

// Says what is wrong with a saved bullet's or beam's `shot`, or gives NULL.
const char *shots_verify_index(const World *world, int32_t shot);

// A number for a piercing bullet or beam, under which its victims are remembered. Never 0.
int32_t shots_next_serial(World *world);

// A shot's path through this step.
typedef struct {
    const Shot *shot;
    int32_t serial; // 0 for one that ends at its first hit
    Vec2 start, travel;
    bool instant;   // a beam: all of the path is there at once, at the end of the step
    ObjectId owner; // of a beam
} Flight;

// Hurts what lies on the path, nearest first. Gives whether the shot has now hurt all that it can.
bool shots_strike(World *world, const Pool *targets, const Flight *flight);

// Call when a piercing bullet or beam ends.
void shots_forget(World *world, int32_t serial);
