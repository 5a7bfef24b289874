// A duel, which is a fight against one enemy alone, in any mode. The mode spawns that enemy in place of all others, and
// ends the game when the enemy is dead.
#pragma once

#include "modes/mode.h"
#include "world/world.h"

extern const PoolType duel_pool;

static inline Duel *duel_of(const World *world)
{
    return world_pool(world, &duel_pool)->items;
}

static inline bool duel_is_on(const World *world)
{
    return duel_of(world)->enemy != NONE;
}

// Spawns the duel's enemy at a position, in its starting phase. A duel must be on.
void duel_spawn(World *world, Vec2 position);
