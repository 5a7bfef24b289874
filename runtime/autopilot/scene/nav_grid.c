// Lays a grid over a scene's terrain, and floods it to find distances.
#include "autopilot/scene/nav_grid.h"

#include "kit/health.h"
#include "kit/physics/path.h"
#include "kit/solids.h"
#include "kit/zones.h"
#include "modes/scene/scene.h"
#include "world/transform.h"

#include <string.h>

enum {
    MOST_CELLS = 1 << 16,
    MARGIN_CELLS = 5, // around the scene, for jumps above it and for the outer walls
    CELLS_IN_A_SURVEY = 64,
    CELLS_CLEARED_PER_VISIT = 16,
    JUMP_CELLS = 3, // air that is further above a floor than this is high
};

// A cell is as large as a tile, within these limits.
#define SMALLEST_CELL 16.0F
#define LARGEST_CELL 48.0F

NavGrid nav_create(const World *world, Arena *arena)
{
    const SceneDef *scene = scene_now(world);
    const TileMap *map = NULL;
    for (int32_t i = 0; i < scene->terrain.maps.count && !map; i++) {
        map = scene->terrain.maps.items[i].has_solids ? &scene->terrain.maps.items[i] : NULL;
    }
    Vec2 anchor = map ? map->position : (Vec2){0, 0};
    Vec2 extent = rect_size(scene->extent);
    float size = map ? map->tileset->size : SMALLEST_CELL;
    while (size > LARGEST_CELL) {
        size /= 2;
    }
    const float extra = 2 * MARGIN_CELLS + 2;
    while (size < SMALLEST_CELL || (extent.x / size + extra) * (extent.y / size + extra) > MOST_CELLS) {
        size *= 2;
    }
    NavGrid grid = {.origin = {anchor.x + (floorf((scene->extent.left - anchor.x) / size) - MARGIN_CELLS) * size,
                               anchor.y + (floorf((scene->extent.top - anchor.y) / size) - MARGIN_CELLS) * size},
                    .cell_size = size,
                    .columns = (int32_t)(extent.x / size + extra),
                    .rows = (int32_t)(extent.y / size + extra)};
    grid.terrain = ARENA_NEW(arena, uint8_t, nav_cell_count(&grid));
    grid.costs = ARENA_NEW(arena, uint8_t, nav_cell_count(&grid));
    grid.waits = ARENA_NEW(arena, uint8_t, nav_cell_count(&grid));
    grid.queue = ARENA_NEW(arena, int32_t, MOST_CELLS);
    return grid;
}

Vec2 nav_centre(const NavGrid *grid, int32_t cell)
{
    int32_t row = cell / grid->columns;
    return vec_add(grid->origin,
                   vec_scale((Vec2){(float)(cell % grid->columns) + 0.5F, (float)row + 0.5F}, grid->cell_size));
}

int32_t nav_cell(const NavGrid *grid, Vec2 point)
{
    Vec2 at = vec_scale(vec_subtract(point, grid->origin), 1 / grid->cell_size);
    return (int32_t)float_clamp(at.y, 1, (float)grid->rows - 2) * grid->columns +
           (int32_t)float_clamp(at.x, 1, (float)grid->columns - 2);
}

typedef struct {
    Sweep box;
    uint8_t terrain;
} Probe;

static void note_barrier(void *context, const Barrier *barrier)
{
    Probe *probe = context;
    if (convex_gap(barrier->shape, vec_subtract(probe->box.start, barrier->origin), probe->box.half).distance < 0) {
        uint8_t solid = barrier->solidity.low ? NAV_LOW : NAV_WALL;
        probe->terrain |= barrier->solidity.one_way ? NAV_ONE_WAY : solid;
    }
}

// The survey goes from the bottom up, so that the cells under a cell are known before it.
bool nav_survey(NavGrid *grid, const World *world)
{
    int32_t count = nav_cell_count(grid);
    for (int32_t i = 0; i < CELLS_IN_A_SURVEY && grid->surveyed < count; i++) {
        int32_t cell = count - ++grid->surveyed;
        Probe probe = {.box = {nav_centre(grid, cell), .half = {grid->cell_size * 0.48F, grid->cell_size * 0.48F}}};
        terrain_visit(world->terrain, &probe.box, note_barrier, &probe);
        bool has_floor = false;
        for (int32_t depth = 1; depth <= JUMP_CELLS && cell + (depth + 1) * grid->columns < count; depth++) {
            has_floor |= (grid->terrain[cell + depth * grid->columns] & ~NAV_HIGH_AIR) != 0;
        }
        bool is_edge = nav_cell(grid, probe.box.start) != cell;
        grid->terrain[cell] = probe.terrain | (is_edge ? NAV_WALL : 0) | (has_floor ? 0 : NAV_HIGH_AIR);
    }
    return grid->surveyed == count;
}

void nav_set_costs(NavGrid *grid, const MotionDef *mover)
{
    uint8_t blocking = mover->flies ? NAV_WALL : NAV_WALL | NAV_LOW;
    uint8_t tiring = mover->mode == MOTION_PLATFORMER && mover->gravity > 0 ? NAV_HIGH_AIR : 0;
    const uint8_t *terrain = grid->terrain;
    uint8_t *costs = grid->costs;
    for (int32_t cell = 0, count = nav_cell_count(grid); cell < count; cell++) {
        uint8_t cost = terrain[cell] & tiring ? NAV_COST_HIGH_AIR : NAV_COST_OPEN;
        costs[cell] = terrain[cell] & blocking ? 0 : cost;
    }
}

// An area does not count in a cell that it only grazes.
static void set_cost_in(NavGrid *grid, Rect area, uint8_t cost)
{
    Vec2 half = vec_scale(rect_size(area), 0.5F);
    float graze = 0.3F * grid->cell_size;
    half = (Vec2){float_max(half.x - graze, 0), float_max(half.y - graze, 0)};
    int32_t first = nav_cell(grid, vec_subtract(rect_centre(area), half));
    int32_t last = nav_cell(grid, vec_add(rect_centre(area), half));
    int32_t width = (last - first) % grid->columns;
    for (int32_t start = first; start <= last; start += grid->columns) {
        for (uint8_t *at = grid->costs + start; at <= grid->costs + start + width; at++) {
            *at = *at == 0 ? 0 : cost;
        }
    }
}

void nav_add_objects(NavGrid *grid, const World *world, ObjectId mover)
{
    const Pool *zones = component_pool(world, &kill_zone_component)->pool;
    for (int32_t i = 0; i < zones->count; i++) {
        const Zone *zone = pool_at(zones, i);
        if (component_runs(world, &zone->base) &&
            (zone->where.tag == NONE || name_set_has(&object_traits(world, mover)->tags, zone->where.tag))) {
            set_cost_in(grid, hit_area_sweep(world, zone->base.owner, &zone->where.area).bounds, NAV_COST_DEADLY);
        }
    }
    const Motion *motion = component_get(world, mover, &motion_component);
    const Pool *solids = component_pool(world, &solid_component)->pool;
    for (const Solid *solid = solids->items, *end = solid + solids->count; solid < end; solid++) {
        ObjectId id = solid->base.owner;
        bool is_passed = solid->solidity.one_way || (solid->solidity.low && motion && motion->now.flies);
        if (!is_passed && component_runs(world, &solid->base) && !object_same(id, mover) &&
            !component_get(world, id, &path_component)) {
            bool gives_way =
                component_get(world, id, &health_component) || object_traits(world, id)->body.type == BODY_DYNAMIC;
            set_cost_in(grid, rect_around(transform_world(world, id)->position, transform_half_body(world, id)),
                        gives_way ? NAV_COST_BREAKABLE : 0);
        }
    }
}

// This is a breadth-first search in which a costly cell goes round the queue once for each unit of its cost.
void nav_measure(NavGrid *grid, const int32_t *sources, int32_t count, int32_t until, uint16_t *distances)
{
    const int32_t sides[] = {-1, 1, -grid->columns, grid->columns};
    const uint8_t *costs = grid->costs;
    uint8_t *waits = grid->waits;
    int32_t *queue = grid->queue;
    uint32_t tail = 0;
    memset(distances, 0xff, (size_t)nav_cell_count(grid) * sizeof *distances);
    for (int32_t i = 0; i < count; i++) {
        if (distances[sources[i]] != 0) {
            distances[sources[i]] = waits[sources[i]] = 0;
            queue[tail++] = sources[i];
        }
    }
    for (uint32_t head = 0; head != tail; head++) {
        int32_t cell = queue[head % MOST_CELLS];
        if (waits[cell] > 0) {
            waits[cell]--;
            queue[tail++ % MOST_CELLS] = cell;
            continue;
        }
        if (cell == until) {
            break;
        }
        for (int32_t side = 0; side < COUNT_OF(sides); side++) {
            int32_t next = cell + sides[side];
            if (distances[next] == NAV_UNREACHED) {
                int32_t distance = distances[cell] + (costs[next] > 0 ? costs[next] : 1);
                distances[next] = (uint16_t)(distance < NAV_UNREACHED ? distance : NAV_UNREACHED - 1);
                if (costs[next] > 0) {
                    waits[next] = costs[next] - 1;
                    queue[tail++ % MOST_CELLS] = next;
                }
            }
        }
    }
    grid->visits += tail + (uint32_t)nav_cell_count(grid) / CELLS_CLEARED_PER_VISIT;
}

int32_t nav_downhill(const NavGrid *grid, const uint16_t *distances, int32_t cell, bool cuts_corners)
{
    int32_t best = cell;
    for (int32_t down = -1; down <= 1; down++) {
        for (int32_t across = -1; across <= 1; across++) {
            int32_t next = cell + down * grid->columns + across;
            bool is_allowed = across == 0 || down == 0 ||
                              (cuts_corners && grid->costs[cell + across] == NAV_COST_OPEN &&
                               grid->costs[next - across] == NAV_COST_OPEN);
            if (is_allowed && distances[next] < distances[best] && (grid->costs[next] > 0 || distances[next] == 0)) {
                best = next;
            }
        }
    }
    return best;
}
