// Emitters are the unseen actors of patterns. A weapon starts one at its muzzle, and a pattern can fire more as
// helpers.
#pragma once

#include "combat/firing.h"
#include "combat/patterns/actor.h"
#include "combat/shots/beams.h"

typedef struct {
    Anchor anchor;
    int32_t script;
    int32_t born, attacker;
    int32_t weapon, mount, pattern; // that started it; a helper has none of them
    StateVisit visit;
    Flag has_begun; // its pattern has run its first action
    Flag is_quiet;  // another emitter of its volley plays the weapon's sound and effect
} PatternEmitter;

// The first pool has the emitters that move with a ship, sorted by its slot. The second has those that stand on their
// own.
extern const PoolType emitter_pool, helper_pool;

// Returns the direction in which a weapon that is not `aimed` fires. A BulletML pattern faces down unless it is
// directed.
Vec2 emitter_heading(const World *world, const WeaponDef *weapon, const Emitter *emitter);

// Returns whether a pattern that this gun or this object started with the weapon in an earlier step is still running.
bool emitters_is_running(const World *world, const WeaponDef *weapon, const Emitter *emitter);

// Starts a weapon's pattern, which first runs in the next call of emitters_step.
void emitters_start(World *world, const WeaponDef *weapon, const Emitter *emitter, Vec2 heading, float speed_times,
                    bool is_first);

// Adds a helper whose script exists already. If there is no room, it frees that script.
void emitters_add_helper(World *world, Vec2 position, int32_t script, int32_t attacker);

// Ends the patterns that an object has started with a weapon, or with any weapon if that is NONE.
void emitters_stop(World *world, ObjectId owner, int32_t weapon);

// Ends the helpers for which `takes` returns true.
void emitters_remove_helpers(World *world, bool (*takes)(const void *context, int32_t team, Vec2 point),
                             const void *context);

// Runs the scripts of all emitters, moves them, and removes those that have ended.
void emitters_step(World *world);

// Runs a beam's script, which turns and moves the beam. Returns false if the beam has vanished.
bool emitters_run_beam(World *world, Beam *beam);
