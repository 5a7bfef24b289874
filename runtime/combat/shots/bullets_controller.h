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

// Adds a bullet, unless the pool is full.
void bullets_spawn(World *world, const Launch *launch, float speed);

// Moves every bullet and lets it hurt the targets on its path. Removes the bullets that have hit all that they may,
// have met a solid, or have left the field.
void bullets_step(World *world, const Pool *targets);
