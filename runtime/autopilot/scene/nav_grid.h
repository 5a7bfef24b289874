// A coarse grid over a scene, for measuring distances through the level and not through its walls.
//
// The grid only guides the path search. It knows nothing of jumps, springs or teleporters, so it may be wrong.
#pragma once

#include "kit/motion.h"

enum { NAV_UNREACHED = UINT16_MAX };

// What the terrain of a cell is. A cell may have several of these bits.
enum { NAV_WALL = 1, NAV_LOW = 2, NAV_ONE_WAY = 4, NAV_HIGH_AIR = 8 };

// What it costs to cross a cell. A cost of 0 means that the cell is blocked.
enum { NAV_COST_OPEN = 1, NAV_COST_HIGH_AIR = 2, NAV_COST_BREAKABLE = 4, NAV_COST_DEADLY = 8 };

typedef struct {
    Vec2 origin;
    float cell_size;
    int32_t columns, rows; // the outermost cells are walls
    int32_t surveyed;      // the number of cells whose terrain is known
    uint8_t *terrain;
    uint8_t *costs; // as the last nav_set_costs left them
    int32_t *queue;
    uint8_t *waits;
    int64_t visits; // to cells, by nav_measure; the owner may reset this count of work
} NavGrid;

// Returns a grid whose terrain is still to be surveyed. A large scene gets large cells, so its size is bounded.
NavGrid nav_create(const World *world, Arena *arena);

// Surveys some more cells. Returns true once the whole terrain is known.
bool nav_survey(NavGrid *grid, const World *world);

static inline int32_t nav_cell_count(const NavGrid *grid)
{
    return grid->columns * grid->rows;
}

// Returns the cell that holds a point, or the nearest cell inside the outer walls.
int32_t nav_cell(const NavGrid *grid, Vec2 point);
Vec2 nav_centre(const NavGrid *grid, int32_t cell);

// Sets the costs that the terrain has for a mover.
void nav_set_costs(NavGrid *grid, const MotionDef *mover);

// Adds the costs of the solid bodies and kill zones that are in an object's way at this moment.
void nav_add_objects(NavGrid *grid, const World *world, ObjectId mover);

// Fills `distances` with the cost of the way from each cell to the nearest of `sources`. A blocked cell has a distance
// too, but no way leads through it. The work stops when the cell `until` has its distance, unless that is NONE.
void nav_measure(NavGrid *grid, const int32_t *sources, int32_t count, int32_t until, uint16_t *distances);

// Returns the open neighbour with the smallest distance, or the cell itself if none is nearer.
int32_t nav_downhill(const NavGrid *grid, const uint16_t *distances, int32_t cell, bool cuts_corners);
