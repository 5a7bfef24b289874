// Finds what blocks a moving box: the terrain, and bodies with the `solid` component.
#pragma once

#include "world/terrain.h"

typedef struct {
    Component base;
    Solidity solidity;
} Solid;

extern const ComponentType solid_component;

// Scratch space for solids_gather.
extern const PoolType body_grid_pool, body_pool, body_index_pool;

// Selects what can block a box. A moving platform uses BLOCKED_BY_MOVERS, so only the bodies that it could push block
// it.
typedef enum { BLOCKED_BY_ALL, BLOCKED_BY_MOVERS, BLOCKED_BY_TERRAIN, BLOCKED_BY_BODIES } CollisionMask;

// Describes the moving box, and so what blocks it. A shot sets only `flies`.
typedef struct {
    ObjectId self, ignored; // the box passes through these, and through the ancestors and descendants of `self`
    Vec2 up;                // one-way solids hold the box up in this direction; with zero, it passes through them
    bool flies;             // the box passes over solids that are `low`
    float margin;           // the box stops this many pixels before a solid
    const Solid *solid;     // the box's own `solid`, or NULL; with one, the bodies that it would block also block it
    CollisionMask mask;
} CollisionFilter;

// Describes what a cast hit.
typedef struct {
    bool is_hit;
    float time; // the fraction of the travel that is free; 1 if nothing is hit
    Vec2 normal;
    ObjectId body; // NO_OBJECT for terrain
} CastResult;

// Puts the bodies into grids at their current positions. The searches below use those positions.
void solids_gather(World *world);

// Updates the grids after a body has moved from one rectangle to another.
void solids_note_move(World *world, ObjectId id, Rect from, Rect to);

// Returns the grid of the solid bodies. An item's id is its object's slot.
const Grid *solids_bodies(const World *world);

// Returns whether there is any terrain or solid body.
bool solids_exist(const World *world);

// Returns the number of searches since the last solids_gather, for a profiler.
int32_t solids_search_count(const World *world);

// Returns the first solid that a moving box hits.
CastResult solids_cast(const World *world, const CollisionFilter *filter, Sweep sweep);

// Returns the gap between a box and the nearest solid. If no solid is within the filter's margin, the distance is that
// margin. If the box is deeper than that margin in several solids, the gap may be to any of them.
Gap solids_gap(const World *world, const CollisionFilter *filter, Vec2 centre, Vec2 half);

// Returns how far a box must go along a unit vector to be clear of the solids that it overlaps now, or 0 if it overlaps
// none.
float solids_depth(const World *world, const CollisionFilter *filter, Vec2 centre, Vec2 half, Vec2 direction);
