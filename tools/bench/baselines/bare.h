// Declares baselines for packs/storm and packs/objects, written by hand as loops over flat arrays.
//
// On x86-64 these are built for AVX2, so check bench_can_run_bare before calling any of them.
#pragma once

#include "base/arena.h"
#include "base/geometry.h"
#include "base/random.h"

enum { BARE_DIRECTIONS = 4096, FAMILY_CHILDREN = 3 };

typedef struct {
    int32_t count;
    float *x, *y, *vx, *vy;
    Vec2 directions[BARE_DIRECTIONS];
    Random random;
    int64_t steps, fired, hits;
} BareStorm;

BareStorm *bare_storm_create(Arena *arena, int32_t count);

// Moves every bullet, and fires a new one in place of each that has met the hero or left the field.
void bare_storm_step(BareStorm *storm);

// Holds the starting values of one parent.
typedef struct {
    Vec2 position, velocity;
    float degrees;
} Parent;

typedef struct {
    int32_t count; // of parents
    float *x, *y, *vx, *vy, *degrees, *spin;
    float *child_x, *height, *phase, *pace;
    float *world_x, *world_y, *world_degrees; // of the children
} BareFamilies;

BareFamilies *bare_families_create(Arena *arena, const Parent *parents, int32_t count);

// Moves and turns each parent, bobs its children, and works out where those are in the world.
void bare_families_step(BareFamilies *families);
