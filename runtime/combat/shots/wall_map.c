// Paints the solids into a WallMap, and looks the bullets up in it.
//
// A box is four numbers from 0 to 127, one in each byte of a word, measured in units from its cell's top left corner.
// They are arranged so that a path overlaps a box exactly if each byte of the box is at least that of the path:
//
//     byte    the box of a cell    the path of a bullet
//     0, 1    right, bottom + 1    left, top + 1
//     2, 3    127 - left, top      127 - right, bottom
//
// So an empty cell is 0, joining two boxes takes the larger of each byte, and one subtraction compares all four.
#include "combat/shots/wall_map.h"

#include "kit/solids.h"

#include <string.h>

enum { UNIT_BITS = 6, UNITS = 1 << UNIT_BITS, LAST_UNIT = 2 * UNITS - 1 };

#define HIGH_BITS 0x80808080U

// Cells are as small as these limits allow, and as large as nearly all the bullets' speeds need. The sizes are pixels.
enum { MOST_CELLS = 1 << 17, MOST_CELLS_A_SIDE = 1 << 12 };
#define SMALLEST_CELL 8.0F
#define LARGEST_CELL_FOR_SPEED 64.0F

// The map's edges lie on multiples of this many pixels, so that they seldom change when bodies move.
#define EDGE_SPACING 128.0F

// A map is worth making if each bullet pays for no more than these numbers of cells. Large solids that overlap each
// other can cover the same cells many times.
enum { CELLS_PER_BULLET = 64, BODY_CELLS_PER_BULLET = 16, MOST_TERRAIN_COVERINGS = 64 };

// Says what the first half of wall_cell_pool shows. The second half is a copy with the bodies added.
typedef struct {
    const Terrain *terrain;
    WallMap map;
    float margin;
    bool is_complete;
} WallCache;

const PoolType wall_cache_pool = {.name = "wall cache", .scratch_size = sizeof(WallCache), .fixed = 1};
const PoolType wall_cell_pool = {.name = "wall cells", .scratch_size = sizeof(uint32_t), .fixed = 2 * MOST_CELLS};

// Converts a coordinate to units from the map's edge. A larger coordinate never gives a smaller result, whatever the
// rounding. So two boxes that overlap in pixels also overlap in units, even outside the map.
LANES_INLINE int32_t to_units(float pixels, float origin, float scale, float last)
{
    return (int32_t)float_min(float_max((pixels - origin) * scale, 0), last);
}

LANES_INLINE float last_unit(int32_t cells)
{
    return (float)(cells * UNITS - 1);
}

typedef struct {
    WallMap map;
    uint32_t *cells;
    float margin;
    int64_t cells_left; // painting stops when this is below 0
} Painter;

static uint32_t join(uint32_t a, uint32_t b)
{
    uint32_t a_wins = ((a | HIGH_BITS) - b) & HIGH_BITS;
    uint32_t mask = a_wins - (a_wins >> 7);
    return (a & mask) | (b & ~mask);
}

// Returns bytes 0 and 2 of the box in a cell, for a solid that reaches from `low` to `high` on one axis.
static uint32_t box_on_axis(int32_t low, int32_t high, int32_t cell)
{
    low -= cell * UNITS;
    high -= cell * UNITS;
    return (uint32_t)(high < UNITS ? high + 1 : UNITS) | (uint32_t)(low > 0 ? LAST_UNIT - low : LAST_UNIT) << 16;
}

// Returns whether a polygon comes near the square that a cell describes.
static bool reaches_square(const Painter *painter, const Barrier *barrier, int32_t column, int32_t row, float margin)
{
    float cell = UNITS / painter->map.scale;
    Vec2 centre = vec_add(painter->map.origin, vec_scale((Vec2){(float)column + 1, (float)row + 1}, cell));
    float half = cell + margin + cell / UNITS;
    return convex_gap(barrier->shape, vec_subtract(centre, barrier->origin), (Vec2){half, half}).distance <= 0;
}

static void paint(void *context, const Barrier *barrier)
{
    Painter *painter = context;
    const WallMap map = painter->map;
    if (barrier->solidity.low || barrier->solidity.one_way || painter->cells_left < 0) {
        return;
    }
    Rect own = barrier->shape->bounds;
    Rect box = {own.left + barrier->origin.x, own.top + barrier->origin.y, own.right + barrier->origin.x,
                own.bottom + barrier->origin.y};
    // The further margin is larger than the rounding errors of a cast.
    float margin =
        painter->margin + 1e-6F * float_max(float_max(-box.left, box.right), float_max(-box.top, box.bottom));
    box = rect_grow(box, margin);
    int32_t left = to_units(box.left, map.origin.x, map.scale, last_unit(map.columns));
    int32_t right = to_units(box.right, map.origin.x, map.scale, last_unit(map.columns));
    int32_t top = to_units(box.top, map.origin.y, map.scale, last_unit(map.rows));
    int32_t bottom = to_units(box.bottom, map.origin.y, map.scale, last_unit(map.rows));
    TileRange range = {left < UNITS ? 0 : left / UNITS - 1, top < UNITS ? 0 : top / UNITS - 1, right / UNITS + 1,
                       bottom / UNITS + 1};
    painter->cells_left -=
        (int64_t)(range.right - range.left) * (range.bottom - range.top) * (1 + barrier->shape->count);
    for (int32_t row = range.top; row < range.bottom && painter->cells_left >= 0; row++) {
        uint32_t *cells = &painter->cells[(ptrdiff_t)row * map.columns];
        uint32_t down = box_on_axis(top, bottom, row) << 8;
        for (int32_t column = range.left; column < range.right; column++) {
            if (barrier->shape->count == 0 || reaches_square(painter, barrier, column, row, margin)) {
                cells[column] = join(cells[column], down | box_on_axis(left, right, column));
            }
        }
    }
}

// Returns the size of cell that is enough for all but one of a sample of the bullets.
static float cell_for_speeds(const Bullets *bullets)
{
    enum { SAMPLES = 32 };
    float fastest = 0;
    float second = 0;
    for (int32_t i = 0; i < bullets->count; i += bullets->count / SAMPLES + 1) {
        float speed = float_max(fabsf(bullets->vx[i]), fabsf(bullets->vy[i]));
        second = float_max(second, float_min(speed, fastest));
        fastest = float_max(fastest, speed);
    }
    float cell = SMALLEST_CELL;
    while (cell < second && cell < LARGEST_CELL_FOR_SPEED) {
        cell *= 2;
    }
    return cell;
}

// Returns a map without cells that covers the terrain, and the bodies that are in the field.
static WallMap lay_out(const World *world, const Bullets *bullets, float margin)
{
    const Grid *bodies = solids_bodies(world);
    Rect area = world->terrain && !world->terrain->is_empty ? world->terrain->bounds : RECT_NOTHING;
    for (const GridItem *body = bodies->items; body && body < bodies->items + bodies->count; body++) {
        Rect field = world->areas[AREA_FIELD];
        Vec2 first = rect_confine(field, (Vec2){body->bounds.left, body->bounds.top}, (Vec2){0, 0});
        Vec2 last = rect_confine(field, (Vec2){body->bounds.right, body->bounds.bottom}, (Vec2){0, 0});
        area = rect_join(area, (Rect){first.x, first.y, last.x, last.y});
    }
    area = rect_grow(area, margin + SMALLEST_CELL);
    area = (Rect){floorf(area.left / EDGE_SPACING) * EDGE_SPACING, floorf(area.top / EDGE_SPACING) * EDGE_SPACING,
                  ceilf(area.right / EDGE_SPACING) * EDGE_SPACING, ceilf(area.bottom / EDGE_SPACING) * EDGE_SPACING};
    for (float cell = cell_for_speeds(bullets);; cell *= 2) {
        Vec2 cells = vec_add(vec_scale(rect_size(area), 1 / cell), (Vec2){1, 1});
        if (cells.x * cells.y <= MOST_CELLS && float_max(cells.x, cells.y) <= MOST_CELLS_A_SIDE) {
            return (WallMap){NULL, (int32_t)cells.x, (int32_t)cells.y, {area.left, area.top}, UNITS / cell};
        }
    }
}

static bool is_same_layout(const WallMap *a, const WallMap *b)
{
    return a->columns == b->columns && a->rows == b->rows && a->origin.x == b->origin.x && a->origin.y == b->origin.y &&
           a->scale == b->scale;
}

// Paints the terrain, unless the cells show it already. Returns whether all of it could be painted.
static bool paint_terrain(const World *world, Painter painter)
{
    Pool *pool = world_pool(world, &wall_cache_pool);
    WallCache *cache = pool->items;
    const Terrain *terrain = world->terrain;
    if (pool->count == 0 || cache->terrain != terrain || cache->margin != painter.margin ||
        !is_same_layout(&cache->map, &painter.map)) {
        memset(painter.cells, 0, (size_t)painter.map.columns * (size_t)painter.map.rows * sizeof *painter.cells);
        painter.cells_left = (int64_t)MOST_TERRAIN_COVERINGS * MOST_CELLS;
        if (terrain) {
            Vec2 half = vec_add(vec_scale(rect_size(terrain->bounds), 0.5F), (Vec2){1, 1});
            terrain_visit(terrain, (Sweep){.start = rect_centre(terrain->bounds), .half = half}, paint, &painter);
        }
        *cache = (WallCache){terrain, painter.map, painter.margin, painter.cells_left >= 0};
        pool->count = 1;
    }
    return cache->is_complete;
}

WallMap wall_map_prepare(const World *world, float margin)
{
    assert(solids_exist(world));
    const Bullets bullets = bullets_of(world);
    const Grid *bodies = solids_bodies(world);
    if (bullets.count <= bodies->count) {
        return (WallMap){0};
    }
    Painter painter = {lay_out(world, &bullets, margin), world_pool(world, &wall_cell_pool)->items, margin,
                       (int64_t)BODY_CELLS_PER_BULLET * bullets.count};
    int32_t cell_count = painter.map.columns * painter.map.rows;
    if (cell_count / CELLS_PER_BULLET > bullets.count || !paint_terrain(world, painter)) {
        return (WallMap){0};
    }
    if (bodies->count > 0) {
        painter.cells = memcpy(painter.cells + MOST_CELLS, painter.cells, (size_t)cell_count * sizeof *painter.cells);
        const ComponentPool *solids = component_pool(world, &solid_component);
        for (const GridItem *body = bodies->items; body < bodies->items + bodies->count; body++) {
            const Solid *solid = component_in(solids, object_in_slot(world, body->id));
            if (solid) {
                paint(&painter,
                      &(Barrier){.shape = &(ConvexShape){.bounds = body->bounds}, .solidity = solid->solidity});
            }
        }
    }
    painter.map.cells = painter.cells_left >= 0 ? painter.cells : NULL;
    return painter.map;
}

enum { BLOCK = 256 };

typedef struct {
    WallMap map;
    const float *x, *y, *vx, *vy;
    int32_t count;
    unsigned char *marks;
} Lookup;

// There are three loops, so that the compiler vectorises the first and the last on any processor.
LANES_INLINE void look_up(const Lookup *lookup)
{
    const Lookup job = *lookup;
    const Vec2 last = {last_unit(job.map.columns), last_unit(job.map.rows)};
    uint32_t boxes[BLOCK];
    uint32_t paths[BLOCK];
    for (int32_t i = 0; i < job.count; i++) {
        Vec2 from = {job.x[i], job.y[i]};
        Vec2 to = {from.x + job.vx[i], from.y + job.vy[i]};
        uint32_t left = (uint32_t)to_units(float_min(from.x, to.x), job.map.origin.x, job.map.scale, last.x);
        uint32_t top = (uint32_t)to_units(float_min(from.y, to.y), job.map.origin.y, job.map.scale, last.y);
        uint32_t right = (uint32_t)to_units(float_max(from.x, to.x), job.map.origin.x, job.map.scale, last.x);
        uint32_t bottom = (uint32_t)to_units(float_max(from.y, to.y), job.map.origin.y, job.map.scale, last.y);
        right -= left & ~(uint32_t)(UNITS - 1);
        bottom -= top & ~(uint32_t)(UNITS - 1);
        uint32_t path = (left % UNITS | top % UNITS << 8 | right << 16 | bottom << 24) ^ 0x7f7f0000U;
        // A path that is too long for the cell becomes 0, which overlaps even an empty box.
        paths[i] = (right | bottom) > LAST_UNIT ? 0 : path + 0x0101U;
        boxes[i] = top / UNITS * (uint32_t)job.map.columns + left / UNITS;
    }
    for (int32_t i = 0; i < job.count; i++) {
        boxes[i] = job.map.cells[boxes[i]];
    }
    for (int32_t i = 0; i < job.count; i++) {
        job.marks[i] = (((boxes[i] | HIGH_BITS) - paths[i]) & HIGH_BITS) == HIGH_BITS;
    }
}

LANES_TABLE_512(lookups, look_up, Lookup);

void wall_map_mark(const WallMap *map, Lanes lanes, const Bullets *bullets, int32_t first, int32_t count,
                   unsigned char *marks)
{
    if (!map->cells) {
        memset(marks + first, true, (size_t)count);
        return;
    }
    for (int32_t end = first + count; first < end; first += BLOCK) {
        lookups[lanes](&(Lookup){*map, bullets->x + first, bullets->y + first, bullets->vx + first, bullets->vy + first,
                                 end - first < BLOCK ? end - first : BLOCK, marks + first});
    }
}
