// A Barrage is what many of a pattern's bullets and emitters share: their team, their look, and what changes their
// speed.
#pragma once

#include "combat/shots/modifiers.h"

typedef struct {
    int32_t weapon; // that the bullets are those of
    int32_t sprite; // replaces the weapon's, or NONE
    Color tint;
    float scale;
    int32_t team;
    float speed_times, margin;
    Flag has_modifiers;
    ShotModifiers modifiers;
    Flag may_drift; // one of its bullets has had a drift; this does not tell barrages apart
} Barrage;

extern const PoolType barrage_pool;

static inline Barrage *barrage_at(const World *world, int32_t index)
{
    return (Barrage *)pool_at(world_pool(world, &barrage_pool), index);
}

// Returns the index of a barrage in the pool, adding it if it is new. Returns NONE if the pool is full.
int32_t barrage_find_or_add(World *world, const Barrage *barrage);

// Returns the index of the shot that a barrage's bullets have, adding it if it is new. Returns NONE if that pool is
// full.
int32_t barrage_shot(World *world, const Barrage *barrage);
