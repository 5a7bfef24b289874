// Bullets of both sides: a struct of arrays beside the objects.
#pragma once

#include "combat/shots/shots.h"

// One row of the pool.
typedef struct {
    float x, y, vx, vy;
    int32_t shot;
    int32_t born;
    int32_t serial; // 0 unless it pierces
} Bullet;

// The pool's columns.
typedef struct {
    float *x, *y, *vx, *vy;
    int32_t *shot, *born, *serial;
    int32_t count;
} Bullets;

extern const PoolType bullet_pool;

Bullets bullets_of(const World *world);

void bullets_spawn(World *world, const Launch *launch, float speed);

// Moves every bullet, lets it hurt what is on its way, and removes those that are spent, have met a solid or
// have left the field.
void bullets_step(World *world, const Pool *targets);
