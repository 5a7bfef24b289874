// What stands in the way: the terrain, and bodies with the `solid` component.
#pragma once

#include "world/terrain.h"

typedef struct {
    Component base;
    Solidity solidity;
} Solid;

extern const ComponentType solid_component;

// Scratch space for solids_gather.
extern const PoolType body_grid_pool, body_pool;

// A moving platform meets only what it could push.
typedef enum { MEETS_ALL, MEETS_MOVERS, MEETS_TERRAIN } Meets;

// Who is asking, and so what stops it. Zeroed but for `flies`, it is a shot.
typedef struct {
    ObjectId self, ignored; // it passes through these, and all that is under or above `self`
    Vec2 up;                // one-way solids hold it up in this direction; zero to pass through them
    bool flies;
    float margin;       // it stops this far short
    const Solid *solid; // its own, if it has one: then it is also stopped by whatever it would stop
    Meets meets;
} CollisionFilter;

typedef struct {
    bool is_met;
    float time; // the share of the travel that is free; 1 if nothing is met
    Vec2 normal;
    ObjectId body; // no object for terrain
} Meeting;

// Files the bodies as they are now. Between calls, only solids_note_move changes what the rest find.
void solids_gather(World *world);
void solids_note_move(World *world, ObjectId id, Rect from, Rect to);

// Whether there is anything to meet.
bool solids_exist(const World *world);

// How many casts and other searches there have been since the last gathering, for a profiler.
int32_t solids_search_count(const World *world);

// The first thing that a box meets on its way.
Meeting solids_cast(const World *world, const CollisionFilter *filter, Sweep sweep);

// The gap to the nearest thing, if that is within the passer's margin. Otherwise its distance is the margin.
Gap solids_gap(const World *world, const CollisionFilter *filter, Vec2 centre, Vec2 half);

// How far a box must go along a unit vector to be clear of all that it overlaps where it is; 0 if that is nothing.
float solids_depth(const World *world, const CollisionFilter *filter, Vec2 centre, Vec2 half, Vec2 direction);
