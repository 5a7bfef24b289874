// Holds the vectorised loops over all bullets. Each loop does the common work for many bullets at a time, and marks the
// few bullets that need individual work.
#pragma once

#include "combat/shots/bullets_controller.h"

// This pool is scratch space, with one BulletMark for each bullet.
extern const PoolType mark_pool;

typedef unsigned char BulletMark;

// Moves each bullet that stays in the field and is far from every target of another team. The other bullets are marked,
// and do not move. For each team, `hostile` has a box around all the targets that the team could hurt.
void bullet_loops_fly(const World *world, const Rect hostile[TEAM_COUNT], BulletMark *marks);

// Steers `count` bullets, starting at the index `first`. It marks the bullets that may have to bounce. It also marks
// those whose lifetime has ended, and does not steer them.
void bullet_loops_steer(const World *world, const Pool *targets, int32_t first, int32_t count, BulletMark *marks);
