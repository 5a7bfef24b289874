// Defines the bullets of all teams. Bullets are not objects: they have their own pool, with one array for each member.
#pragma once

#include "combat/shots/shots.h"

// Holds one bullet, which is one row of the pool.
typedef struct {
    float x, y, vx, vy;
    int32_t shot;
    int32_t born;
    int32_t serial; // 0 unless the bullet pierces
} Bullet;

// Points to the pool's arrays.
typedef struct {
    float *x, *y, *vx, *vy;
    int32_t *shot, *born, *serial;
    int32_t count;
} Bullets;

extern const PoolType bullet_pool;

// Returns the arrays of the world's bullets.
Bullets bullets_of(const World *world);

// Returns how many of `wanted` new bullets fit in the pool.
int32_t bullets_room(const World *world, int32_t wanted);

// Adds a bullet for each of `count` velocities. They must fit in the pool.
void bullets_spawn(World *world, const Launch *launch, const Vec2 *velocities, int32_t count);

// Reports the full pool if `count` is above 0, and uses up the serial numbers that those bullets would have had.
void bullets_drop(World *world, const Launch *launch, int32_t count);

// Moves every bullet and lets it hurt the targets on its path. Removes the bullets that have hit all that they may,
// have met a solid, or have left the field. Once the step's budget is used up, the bullets that are near a target
// or a solid wait where they are.
void bullets_step(World *world, const Pool *targets);
