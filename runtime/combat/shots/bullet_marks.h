// A vectorised loop marks the few bullets that need individual work. These functions set marks, and find them again.
#pragma once

#include "world/world.h"

// This pool is scratch space, with one BulletMark for each bullet.
extern const PoolType mark_pool;

typedef unsigned char BulletMark;

// Returns the first marked bullet from `index` on and below `count`, or NONE.
int32_t bullet_marks_next(const BulletMark *marks, int32_t index, int32_t count);

enum { MARK_BLOCK = 2048 };

typedef struct {
    int32_t count;
    int32_t indices[MARK_BLOCK];
} MarkedBullets;

// Lists the marked bullets among MARK_BLOCK marks, in order. The first mark belongs to the bullet with the index
// `first`.
void bullet_marks_list(const BulletMark *marks, int32_t first, MarkedBullets *marked);

// Marks those of `count` bullets whose item of `steps` is no later than `latest`, and returns how many those are.
int32_t bullet_marks_up_to(Lanes lanes, const int32_t *steps, int32_t count, int32_t latest, BulletMark *marks);
