// Defines laser beams. A beam moves with its owner, and reaches to the first solid or to the edge of the field.
#pragma once

#include "combat/shots/shots.h"

typedef struct {
    ObjectId owner;
    int32_t shot, serial;
    Vec2 muzzle; // in the owner's own space
    Vec2 direction;
    int32_t age;
    Flag spent; // the beam is still drawn, but it has hurt as many targets as it may
    Flag is_first;
} Beam;

extern const PoolType beam_pool;

// Adds a beam that starts at a point in its owner's own space. The beam begins with its warning, if it has one.
void beams_spawn(World *world, const Launch *launch, Vec2 local_muzzle, Vec2 direction);

// Returns the length of a beam that begins at `start`.
float beam_length(const World *world, Vec2 start, Vec2 direction);

// Lets each beam hurt what it crosses, and removes the beams that have ended or lost their owner.
void beams_step(World *world, const Pool *targets);
