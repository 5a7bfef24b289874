// Defines laser beams. A beam moves with its owner, and reaches to the first solid or to the edge of the field.
#pragma once

#include "combat/shots/anchor.h"
#include "combat/shots/shots.h"

typedef struct {
    Anchor anchor;
    int32_t shot, serial, attacker;
    int32_t script; // the first of its threads in the pool of pattern scripts, or 0
    Vec2 direction;
    int32_t age;
    Flag spent; // the beam is still drawn, but it has hurt as many targets as it may
    Flag is_first;
} Beam;

extern const PoolType beam_pool;

// Adds a beam, which begins with its warning if it has one. Returns NULL if the pool is full.
Beam *beams_spawn(World *world, const Launch *launch, Anchor anchor, Vec2 direction);

// Returns the length of a beam that begins at `start`.
float beam_length(const World *world, Vec2 start, Vec2 direction);

// Forgets what a beam holds in other pools. The caller removes the beam itself.
void beam_release(World *world, const Beam *beam);

// Turns the beams that sweep or have a script, lets each beam hurt what it crosses, and removes the beams that have
// ended or lost their owner.
void beams_step(World *world, const Pool *targets);
