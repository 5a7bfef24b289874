// Fires one volley of a weapon. Mounts, the action `fire`, bullets that split and a weapon in a hero's hand all do so
// through weapon_fire.
#pragma once

#include "combat/shots/modifiers.h"

// An emitter says who fires, from which point, and in which direction.
typedef struct {
    ObjectId owner; // NO_OBJECT for a bullet that splits, which then cannot fire a laser
    int32_t team;   // every team but the hero's follows the difficulty
    Vec2 muzzle;
    Vec2 local_muzzle; // the same point in the owner's space, which a beam follows
    Vec2 heading;      // a unit vector
    // An `aimed` weapon fires at `target` instead. With NO_OBJECT, the hero's team aims at the nearest object of
    // another team, and the other teams aim at the nearest hero.
    ObjectId target;
    Vec2 aim_offset; // a unit vector that turns the aim: (0, 1) is straight at the target
    float speed_multiplier;
    const ShotModifiers *modifiers; // may be NULL
    // How far the spiral of a weapon with `spinDegrees` has turned. With NULL, the world keeps one angle for each owner
    // and weapon.
    float *spun_degrees;
    int32_t attacker; // who gets the signals for hits and kills, from attacker_pack

    // The rest matters only to a weapon with a pattern.
    bool is_directed; // somebody chose `heading`, so it also applies to a pattern that has a heading of its own
    int32_t mount;    // the pattern ends when this mount's gun does; may be NONE
    StateVisit visit; // the pattern ends with this state
} Emitter;

extern const PoolType spiral_pool;

// Returns an emitter for a team, at a point, with nothing else set.
Emitter emitter_at(int32_t team, Vec2 muzzle, Vec2 heading);

// Returns an emitter for an object's team, at a point in that object's own space.
Emitter emitter_on(const World *world, ObjectId owner, Vec2 local_muzzle, Vec2 heading);

// Returns the team of the nearest health on or above an object. An object with none fights for the enemies.
int32_t team_of(const World *world, ObjectId id);

// Returns what shots of a team aim at from a point, or NO_OBJECT. That is `chosen` if it exists.
ObjectId aim_target(const World *world, int32_t team, Vec2 point, ObjectId chosen);

// Aims one volley, and spawns its bullets or beams, or starts its pattern. Does nothing once the step's budget for
// firing is used up.
void weapon_fire(World *world, const WeaponDef *weapon, const Emitter *emitter);

// Forgets the spirals of objects that are gone.
void spirals_sweep(World *world);
