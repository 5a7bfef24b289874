// The loops over all bullets. Each does what is routine for many at a time, and marks the few that need more.
#pragma once

#include "combat/shots/bullets_controller.h"

// Scratch space: a BulletMark for each bullet.
extern const PoolType mark_pool;

typedef unsigned char BulletMark;

// Moves each bullet that stays in the field and is nowhere near a target of another team. The others are marked, and
// stay where they are. `hostile` has, for each team, a box around all that it could hurt.
void bullet_loops_fly(const World *world, const Rect hostile[TEAM_COUNT], BulletMark *marks);

// Steers so many bullets from `first` on. It marks those that are due to end, which it doesn't steer, and those that
// may be due to bounce.
void bullet_loops_steer(const World *world, const Pool *targets, int32_t first, int32_t count, BulletMark *marks);
