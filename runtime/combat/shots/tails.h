// The tails of curved lasers. Such a laser's head is a bullet, which leaves a segment of its tail in each step.
#pragma once

#include "combat/shots/bullets_controller.h"

// The segments lie in the order in which they were left. Those of one laser have the same serial number as its head.
typedef struct {
    Vec2 from, to;
    int32_t shot, serial, attacker;
    int32_t born;
    Flag is_last; // the head has ended here
} TailSegment;

extern const PoolType tail_pool;

// Leaves the last segment of a head that is being removed. The laser's victims are forgotten when that segment ends.
void tails_finish(World *world, Bullet head);

// Leaves a segment behind each head, lets the segments hurt what they touch, and removes the old ones. Call it after
// the bullets have moved.
void tails_step(World *world, const Pool *targets);
