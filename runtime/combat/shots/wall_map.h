// A coarse picture of the solids, from which a vectorised loop can tell that most bullets will meet none in this step.
//
// The map is a grid. Each cell holds one box around all the solids within a square of two by two cells, of which it is
// the top left one. A bullet reads the cell that holds the top left corner of its path, and compares its path with that
// box. So one lookup serves any path that is no longer than a cell. Near a single wall, the answer is exact to 1/64 of
// a cell.
#pragma once

#include "combat/shots/bullets_controller.h"
#include "kit/solids.h"

// Scratch space for wall_map_prepare.
extern const PoolType wall_cache_pool, wall_cell_pool;

typedef struct {
    const uint32_t *cells; // row by row, or NULL if there is no map
    int32_t columns, rows;
    int32_t left, top; // the map's corner, in units, which are 64ths of a cell
    float scale;       // the units in a pixel; a power of two
    Rect area;         // from the first unit to the last, in pixels
} WallMap;

// Returns a map of the terrain and of the solid bodies where they are now, each grown by `margin` pixels. It is valid
// until the next call. There is no map if it would cost more time than it saves, as for a few bullets. The result
// depends only on state, although the terrain's part is kept from step to step.
WallMap wall_map_prepare(const World *world, const Bullets *bullets, float margin);

// Sets the marks of `count` bullets, starting at the index `first`: true if a bullet may meet a solid, and else false.
void wall_map_mark(const WallMap *map, Lanes lanes, const Bullets *bullets, int32_t first, int32_t count,
                   unsigned char *marks);

// Returns whether a bullet may meet a solid, as wall_map_mark does. If so, `*mask` says which solids are worth testing.
bool wall_map_may_meet(const WallMap *map, Vec2 position, Vec2 velocity, CollisionMask *mask);
