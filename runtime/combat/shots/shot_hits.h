// Finds and hurts the targets on the path of a bullet or a beam.
#pragma once

#include "combat/shots/shots.h"

// Scratch space for shot_hit_targets.
extern const PoolType crossing_pool;

// Describes the path of a shot during this step.
typedef struct {
    const Shot *shot;
    int32_t serial; // 0 for a shot that ends at its first hit
    Vec2 start, travel;
    bool instant;     // true for a beam, whose whole path exists at the end of the step
    ObjectId owner;   // the object that fires a beam
    int32_t attacker; // from attacker_pack
} Flight;

// Hurts the targets on the path, nearest first. Returns whether the shot has now hurt as many targets as it may.
bool shot_hit_targets(World *world, const Pool *targets, const Flight *flight);
