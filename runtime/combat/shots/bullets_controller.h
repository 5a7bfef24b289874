// Defines the bullets of all teams. Bullets are not objects: they have their own pools, with one array for each member.
#pragma once

#include "combat/shots/shots.h"

// Holds one bullet, which is one row of the pool.
typedef struct {
    float x, y, vx, vy;
    int32_t shot;
    int32_t born;
    int32_t serial; // 0 unless the bullet pierces
    int32_t attacker;
} Bullet;

// Points to the pool's arrays.
typedef struct {
    float *x, *y, *vx, *vy;
    int32_t *shot, *born, *serial, *attacker;
    int32_t count;
} Bullets;

extern const Shape bullet_shape;
extern const PoolType bullet_pool;

// A bullet lies in a pool of its own while it runs a script, so that plain bullets pay nothing for scripts. The items
// of both pools start with a Bullet.
typedef enum { BULLETS_PLAIN, BULLETS_SCRIPTED, BULLET_KIND_COUNT } BulletKind;

// Returns the pool, and the arrays, of one kind of bullets.
Pool *bullets_pool(const World *world, BulletKind kind);
Bullets bullets_of(const World *world, BulletKind kind);

// Returns the number of bullets of both kinds. `game.limits` applies to this sum.
int32_t bullets_count(const World *world);

// Returns how many of `wanted` new bullets there is room for.
int32_t bullets_room(const World *world, int32_t wanted);

// Checks the `shot` of a saved item of either pool.
const char *bullets_verify(const World *world, const void *item);

static inline Bullet bullets_get(const Bullets *bullets, int32_t i)
{
    return (Bullet){bullets->x[i],    bullets->y[i],    bullets->vx[i],     bullets->vy[i],
                    bullets->shot[i], bullets->born[i], bullets->serial[i], bullets->attacker[i]};
}

static inline void bullets_put(const Bullets *bullets, int32_t i, Bullet bullet)
{
    bullets->x[i] = bullet.x;
    bullets->y[i] = bullet.y;
    bullets->vx[i] = bullet.vx;
    bullets->vy[i] = bullet.vy;
    bullets->shot[i] = bullet.shot;
    bullets->born[i] = bullet.born;
    bullets->serial[i] = bullet.serial;
    bullets->attacker[i] = bullet.attacker;
}

// Adds a bullet for each of `count` velocities. They must fit in the pool.
void bullets_spawn(World *world, const Launch *launch, const Vec2 *velocities, int32_t count);

// Reports the full pool if `count` is above 0, and uses up the serial numbers that those bullets would have had.
void bullets_drop(World *world, const Launch *launch, int32_t count);

// Ends a bullet. The last one of its kind moves into the freed place, so that no other bullet has to move.
void bullets_remove(World *world, BulletKind kind, const Bullets *bullets, int32_t index);

// Ends a bullet whose lifetime is over, and fires the volley that it splits into, if it has one.
void bullets_expire(World *world, BulletKind kind, const Bullets *bullets, int32_t index);

// Moves every bullet and lets it hurt the targets on its path. Removes the bullets that have hit all that they may,
// have met a solid, or have left the field. Once the step's budget is used up, the bullets that are near a target
// or a solid wait where they are.
void bullets_step(World *world, const Pool *targets);
