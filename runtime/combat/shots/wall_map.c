// Paints the solids into a WallMap, and looks the bullets up in it.
//
// A box is four numbers from 0 to 127, one in each byte of a word, measured in units from its cell's top left corner.
// They are arranged so that a path overlaps a box exactly if each byte of the box is at least that of the path:
//
//     byte   the box of a cell   the path of a bullet
//     0      right + 1           left + 1
//     1      127 - left          127 - right
//     2      bottom + 1          top + 1
//     3      127 - top           127 - bottom
//
// So an empty cell is 0, joining two boxes takes the larger of each byte, and one subtraction compares all four. The
// spare high bits say whether the box has terrain or bodies in it.
#include "combat/shots/wall_map.h"

#include <string.h>

enum { UNIT_BITS = 6, UNITS = 1 << UNIT_BITS, LAST_UNIT = 2 * UNITS - 1 };

#define HIGH_BITS 0x80808080U
#define HAS_TERRAIN 0x80U
#define HAS_BODY 0x8000U

// Multiplying by this copies a number into both halves of a word, which are for the x axis and the y axis.
#define BOTH_AXES 0x10001U

// Cells are as small as these limits allow, and as large as nearly all the bullets' speeds need. The sizes are pixels.
enum { MOST_CELLS = 1 << 17, MOST_CELLS_A_SIDE = (1 << 16) / UNITS };
#define SMALLEST_CELL 16.0F
#define SMALLEST_CELL_AMONG_BODIES \
    8.0F // bodies pass close to each other, and one box around two of them marks too much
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

// Converts a point to units from the map's corner, with x in the low half of the result. A larger coordinate never
// gives a smaller number. So two boxes that overlap in pixels also overlap in units, even outside the map.
LANES_INLINE uint32_t to_units(const WallMap *map, float x, float y)
{
    int32_t across = (int32_t)(float_clamp(x, map->area.left, map->area.right) * map->scale);
    int32_t down = (int32_t)(float_clamp(y, map->area.top, map->area.bottom) * map->scale);
    return (uint32_t)across + ((uint32_t)down << 16) - ((uint32_t)map->left + ((uint32_t)map->top << 16));
}

typedef struct {
    WallMap map;
    uint32_t *cells;
    float margin;
    uint32_t flag;      // HAS_TERRAIN or HAS_BODY
    int64_t cells_left; // painting stops when this is below 0
} Painter;

static uint32_t join(uint32_t a, uint32_t b)
{
    uint32_t a_wins = ((a | HIGH_BITS) - (b & ~HIGH_BITS)) & HIGH_BITS;
    uint32_t mask = a_wins - (a_wins >> 7);
    return (a & mask) | (b & ~mask) | (a & HIGH_BITS);
}

// Returns two bytes of the box in a cell, for a solid that reaches from `low` to `high` on one axis.
static uint32_t box_on_axis(int32_t low, int32_t high, int32_t cell)
{
    low -= cell * UNITS;
    high -= cell * UNITS;
    return (uint32_t)(high < UNITS ? high + 1 : UNITS) | (uint32_t)(low > 0 ? LAST_UNIT - low : LAST_UNIT) << 8;
}

// Returns whether a polygon comes near the square that a cell describes.
static bool reaches_square(const Painter *painter, const Barrier *barrier, int32_t column, int32_t row, float margin)
{
    float cell = UNITS / painter->map.scale;
    Vec2 centre = {painter->map.area.left + (float)(column + 1) * cell,
                   painter->map.area.top + (float)(row + 1) * cell};
    float half = cell + margin + 2 * cell / UNITS;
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
    float margin = painter->margin + 1e-6F * rect_furthest_edge(box);
    box = rect_grow(box, margin);
    uint32_t first = to_units(&map, box.left, box.top);
    uint32_t last = to_units(&map, box.right, box.bottom);
    int32_t left = (uint16_t)first;
    int32_t top = (int32_t)(first >> 16);
    int32_t right = (uint16_t)last;
    int32_t bottom = (int32_t)(last >> 16);
    TileRange range = {left < UNITS ? 0 : left / UNITS - 1, top < UNITS ? 0 : top / UNITS - 1, right / UNITS + 1,
                       bottom / UNITS + 1};
    painter->cells_left -=
        (int64_t)(range.right - range.left) * (range.bottom - range.top) * (1 + barrier->shape->count);
    for (int32_t row = range.top; row < range.bottom && painter->cells_left >= 0; row++) {
        uint32_t *cells = &painter->cells[(ptrdiff_t)row * map.columns];
        uint32_t down = box_on_axis(top, bottom, row) << 16 | painter->flag;
        for (int32_t column = range.left; column < range.right; column++) {
            if (barrier->shape->count == 0 || reaches_square(painter, barrier, column, row, margin)) {
                cells[column] = join(cells[column], down | box_on_axis(left, right, column));
            }
        }
    }
}

// Returns the size of cell that is enough for all but one of a sample of the bullets.
static float cell_for_speeds(const Bullets *bullets, float smallest)
{
    enum { SAMPLES = 32 };
    float fastest = 0;
    float second = 0;
    for (int32_t i = 0; i < bullets->count; i += bullets->count / SAMPLES + 1) {
        float speed = float_max(fabsf(bullets->vx[i]), fabsf(bullets->vy[i]));
        second = float_max(second, float_min(speed, fastest));
        fastest = float_max(fastest, speed);
    }
    float cell = smallest;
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
    float cell = cell_for_speeds(bullets, bodies->count > 0 ? SMALLEST_CELL_AMONG_BODIES : SMALLEST_CELL);
    while (true) {
        float spacing = float_max(cell, EDGE_SPACING);
        Rect edges = {floorf(area.left / spacing) * spacing, floorf(area.top / spacing) * spacing,
                      ceilf(area.right / spacing) * spacing, ceilf(area.bottom / spacing) * spacing};
        Vec2 cells = vec_scale(rect_size(edges), 1 / cell);
        float scale = UNITS / cell;
        // Up to this many units from the origin, a float holds each unit exactly.
        bool is_exact = rect_furthest_edge(edges) * scale <= 0x1p24F;
        if (cells.x * cells.y <= MOST_CELLS && float_max(cells.x, cells.y) <= MOST_CELLS_A_SIDE && is_exact) {
            return (WallMap){.columns = (int32_t)cells.x,
                             .rows = (int32_t)cells.y,
                             .left = (int32_t)(edges.left * scale),
                             .top = (int32_t)(edges.top * scale),
                             .scale = scale,
                             .area = {edges.left, edges.top, edges.right - 1 / scale, edges.bottom - 1 / scale}};
        }
        cell *= 2;
    }
}

static bool is_same_layout(const WallMap *a, const WallMap *b)
{
    return a->columns == b->columns && a->rows == b->rows && a->left == b->left && a->top == b->top &&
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
            terrain_visit(terrain, &(Sweep){.start = rect_centre(terrain->bounds), .half = half}, paint, &painter);
        }
        *cache = (WallCache){terrain, painter.map, painter.margin, painter.cells_left >= 0};
        pool->count = 1;
    }
    return cache->is_complete;
}

WallMap wall_map_prepare(const World *world, const Bullets *bullets, float margin)
{
    assert(solids_exist(world));
    const Grid *bodies = solids_bodies(world);
    if (bullets->count <= bodies->count) {
        return (WallMap){0};
    }
    Painter painter = {lay_out(world, bullets, margin), world_pool(world, &wall_cell_pool)->items, margin, HAS_TERRAIN,
                       (int64_t)BODY_CELLS_PER_BULLET * bullets->count};
    int32_t cell_count = painter.map.columns * painter.map.rows;
    if (cell_count / CELLS_PER_BULLET > bullets->count || !paint_terrain(world, painter)) {
        return (WallMap){0};
    }
    if (bodies->count > 0) {
        painter.cells = memcpy(painter.cells + MOST_CELLS, painter.cells, (size_t)cell_count * sizeof *painter.cells);
        painter.flag = HAS_BODY;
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

// The index of the cell that a bullet must read, and the bullet's path in that cell's units.
typedef struct {
    uint32_t cell, path;
} Probe;

// A path that is too long for its cell becomes 0, which overlaps even an empty box.
LANES_INLINE Probe probe_for(const WallMap *map, Vec2 from, Vec2 velocity)
{
    Vec2 to = vec_add(from, velocity);
    uint32_t first = to_units(map, float_min(from.x, to.x), float_min(from.y, to.y));
    uint32_t last = to_units(map, float_max(from.x, to.x), float_max(from.y, to.y));
    uint32_t start = first & (UNITS - 1) * BOTH_AXES;
    uint32_t end = last - first + start;
    uint32_t path = start + BOTH_AXES + ((end ^ LAST_UNIT * BOTH_AXES) << 8);
    return (Probe){(first >> (16 + UNIT_BITS)) * (uint32_t)map->columns + ((first & UINT16_MAX) >> UNIT_BITS),
                   end & ~(LAST_UNIT * BOTH_AXES) ? 0 : path};
}

LANES_INLINE bool overlaps(uint32_t box, uint32_t path)
{
    return (((box | HIGH_BITS) - path) & HIGH_BITS) == HIGH_BITS;
}

bool wall_map_may_meet(const WallMap *map, Vec2 position, Vec2 velocity, CollisionMask *mask)
{
    *mask = BLOCKED_BY_ALL;
    Probe probe = map->cells ? probe_for(map, position, velocity) : (Probe){0};
    if (probe.path == 0) {
        return true;
    }
    uint32_t box = map->cells[probe.cell];
    if (!(box & HAS_BODY)) {
        *mask = BLOCKED_BY_TERRAIN;
    } else if (!(box & HAS_TERRAIN)) {
        *mask = BLOCKED_BY_BODIES;
    }
    return overlaps(box, probe.path);
}

enum { BLOCK = 512 };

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
    uint32_t boxes[BLOCK];
    uint32_t paths[BLOCK];
    for (int32_t i = 0; i < job.count; i++) {
        Probe probe = probe_for(&job.map, (Vec2){job.x[i], job.y[i]}, (Vec2){job.vx[i], job.vy[i]});
        boxes[i] = probe.cell;
        paths[i] = probe.path;
    }
    for (int32_t i = 0; i < job.count; i++) {
        boxes[i] = job.map.cells[boxes[i]];
    }
    for (int32_t i = 0; i < job.count; i++) {
        job.marks[i] = overlaps(boxes[i], paths[i]);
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
