// Holds what bullets and beams share: the description of a shot, and the list of objects that a piercing shot has hurt.
#pragma once

#include "combat/weapon_def.h"

// Many bullets share one Shot, so that each bullet stays small. A Shot is saved state, because modifiers can change it.
typedef struct {
    int32_t weapon;
    int32_t team;
    float damage;
    int32_t hit_max;
    Extent extent;
    Vec2 offset;
    Steering steering;
    int32_t split; // the weapon that the bullet splits into, or NONE
    HitEffects hit_effects;
    float scale; // the scale of the shot's picture
} Shot;

// Describes a bullet or a beam that is about to leave its muzzle.
typedef struct {
    ObjectId owner;
    const WeaponDef *weapon;
    int32_t shot;
    Vec2 muzzle, direction;
    bool is_first; // only the first shot of a volley plays the sound and the muzzle's effect
} Launch;

// This event is emitted for each bullet or beam. Its `detail` is the weapon's id.
extern const EventType shot_event;

// This event says that a solid or a shield has stopped a shot. Its `detail` is the weapon's id.
extern const EventType blocked_event;

extern const PoolType shot_pool, pierce_pool, serial_pool;

// Returns the description of the shot that a weapon fires for a team.
Shot shots_describe(const WeaponDef *weapon, int32_t team);

// Scales a shot's hit area and its picture.
void shot_resize(Shot *shot, float times);

// Returns the index of a description in the pool, adding it if it is new. Returns NONE if the pool is full.
int32_t shots_find_or_add(World *world, const Shot *shot);

// Emits shot_event for a bullet or a beam.
void shots_announce(World *world, const Launch *launch);

// Returns what is wrong with the `shot` of a saved bullet or beam, or NULL if nothing is wrong.
const char *shots_verify_index(const World *world, int32_t shot);

// Returns a new number that identifies a piercing bullet or beam in the list of victims. The number is never 0.
int32_t shots_next_serial(World *world);

// Describes the path of a shot during this step.
typedef struct {
    const Shot *shot;
    int32_t serial; // 0 for a shot that ends at its first hit
    Vec2 start, travel;
    bool instant;   // true for a beam, whose whole path exists at the end of the step
    ObjectId owner; // the object that fires a beam
} Flight;

// Hurts the targets on the path, nearest first. Returns whether the shot has now hurt as many targets as it may.
bool shots_strike(World *world, const Pool *targets, const Flight *flight);

// Forgets the victims of a piercing bullet or beam. Call this when that shot ends.
void shots_forget(World *world, int32_t serial);
