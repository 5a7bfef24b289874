// Searches the grid of a room's cells for paths and for free places.
#include "modes/dungeon/pathfinding.h"

#include "kit/heroes.h"
#include "kit/physics/mover.h"
#include "world/player.h"
#include "world/transform.h"

// Half the size, in pixels, of the box that pathfinding_free_place finds room for.
#define FREE_PLACE_HALF_SIZE 11.0F

// A path looks this many cells ahead for a cell that can be reached in a straight line.
enum { FURTHEST_SHORT_CUT = 3 };

static void block_ground(const World *world, bool flies, bool is_blocked[ROOM_CELLS])
{
    const char *cells = dungeon_ground(world, dungeon_here(world))->cells;
    for (int32_t i = 0; i < ROOM_CELLS; i++) {
        is_blocked[i] = cells[i] == CELL_ROCK || (!flies && cell_is_pit(cells[i]));
    }
}

// A hero that is solid does not block its own cell.
static void block_bodies(const World *world, bool is_blocked[ROOM_CELLS])
{
    const Pool *solids = component_pool(world, &solid_component)->pool;
    world_add_work(world, 4 * ((int64_t)solids->count + ROOM_CELLS));
    for (const Solid *solid = solids->items, *end = solid + solids->count; solid < end; solid++) {
        if (component_runs(world, &solid->base) && player_of(world, solid->base.owner) == NONE) {
            is_blocked[cell_holding(transform_world(world, solid->base.owner)->position)] = true;
        }
    }
}

static bool is_straight(const Mover *mover, Vec2 goal)
{
    return !solids_cast(mover->world, &mover->filter, (Sweep){mover->at, mover->half, vec_subtract(goal, mover->at)})
                .is_hit;
}

Vec2 pathfinding_heading(World *world, ObjectId id, Vec2 goal)
{
    Mover mover = mover_begin(world, component_get(world, id, &motion_component));
    int32_t cell = cell_holding(mover.at);
    if (cell == cell_holding(goal) || is_straight(&mover, goal)) {
        return vec_unit(vec_subtract(goal, mover.at));
    }
    bool is_blocked[ROOM_CELLS];
    uint8_t distances[ROOM_CELLS];
    block_ground(world, mover.filter.flies, is_blocked);
    block_bodies(world, is_blocked);
    cells_measure(is_blocked, cell_holding(goal), distances);
    if (cells_downhill(distances, cell) == cell) {
        block_ground(world, mover.filter.flies, is_blocked);
        cells_measure(is_blocked, cell_holding(goal), distances);
    }
    int32_t next = cells_downhill(distances, cell);
    Vec2 aim = next == cell ? goal : cell_centre(next);
    for (int32_t i = 1, ahead = next; i < FURTHEST_SHORT_CUT && next != cell; i++) {
        ahead = cells_downhill(distances, ahead);
        aim = is_straight(&mover, cell_centre(ahead)) ? cell_centre(ahead) : aim;
    }
    return vec_unit(vec_subtract(aim, mover.at));
}

bool pathfinding_is_reached(const World *world, Vec2 place, Vec2 half)
{
    const Ground *ground = dungeon_ground(world, dungeon_here(world));
    Vec2 corners[4];
    rect_corners(rect_around(place, half), corners);
    bool is_reached = true;
    for (int32_t i = 0; i < 4; i++) {
        is_reached &= rect_contains(ROOM_BOUNDS, corners[i]) && ground->is_reached[cell_holding(corners[i])];
    }
    return is_reached;
}

Vec2 pathfinding_free_place(const World *world, Vec2 wanted, float clearance)
{
    const Ground *ground = dungeon_ground(world, dungeon_here(world));
    ObjectId hero = player_hero(world, player_nearest(world, wanted));
    Vec2 avoided = object_exists(world, hero) ? transform_world(world, hero)->position : wanted;
    bool is_taken[ROOM_CELLS] = {false};
    block_bodies(world, is_taken);
    Vec2 best = wanted;
    float least = INFINITY;
    for (int32_t i = NONE; i < ROOM_CELLS && least > 0; i++) {
        Vec2 place = i == NONE ? wanted : cell_centre(i);
        int32_t cell = cell_holding(place);
        if (is_taken[cell] || ground->cells[cell] == CELL_SPIKES ||
            !pathfinding_is_reached(world, place, (Vec2){FREE_PLACE_HALF_SIZE, FREE_PLACE_HALF_SIZE})) {
            continue;
        }
        // If the room is too cramped for the clearance, the place with the most clearance wins.
        float cost = vec_length(vec_subtract(place, wanted)) +
                     1000 * float_max(clearance - vec_length(vec_subtract(place, avoided)), 0);
        best = cost < least ? place : best;
        least = float_min(cost, least);
    }
    return best;
}
