// Holds the description of a shot, which bullets and beams share.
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

// Describes bullets or a beam that are about to leave their muzzle.
typedef struct {
    ObjectId owner;
    const WeaponDef *weapon;
    int32_t shot;
    Vec2 muzzle;
    bool is_first; // only the first shot of a volley plays the sound and the muzzle's effect
} Launch;

// This event is emitted for each bullet or beam. Its `detail` is the weapon's id.
extern const EventType shot_event;

// This event says that a solid or a shield has stopped a shot. Its `detail` is the weapon's id.
extern const EventType blocked_event;

extern const PoolType shot_pool;

// Returns the description of the shot that a weapon fires for a team.
Shot shots_describe(const WeaponDef *weapon, int32_t team);

// Scales a shot's hit area and its picture.
void shot_resize(Shot *shot, float times);

// Returns the index of a description in the pool, adding it if it is new. Returns NONE if the pool is full.
int32_t shots_find_or_add(World *world, const Shot *shot);

// Emits shot_event for each of `count` bullets or beams that leave one muzzle.
void shots_announce(World *world, const Launch *launch, int32_t count);

// Returns what is wrong with the `shot` of a saved bullet or beam, or NULL if nothing is wrong.
const char *shots_verify_index(const World *world, int32_t shot);
