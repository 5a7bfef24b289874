// Laser beams. Each follows its owner, and reaches to the edge of the field.
#pragma once

#include "combat/shots/shots.h"

typedef struct {
    ObjectId owner;
    int32_t shot, serial;
    Vec2 muzzle; // in its owner's space
    Vec2 direction;
    int32_t age;
    Flag spent; // it still shows, but has hurt all that it can
    Flag is_first;
} Beam;

extern const PoolType beam_pool;

void beams_spawn(World *world, const Launch *launch, Vec2 local_muzzle);

// How far a beam from `start` reaches.
float beam_length(const World *world, Vec2 start, Vec2 direction);

// Ages every beam, lets it hurt what it crosses, and removes those that have burnt out or lost their owner.
void beams_step(World *world, const Pool *targets);
