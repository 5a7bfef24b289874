// Loads a place's terrain, and finds the pieces of terrain that a moving box may touch.
#include "world/terrain.h"

#include "base/sweep.h"
#include "content/loader.h"

enum { MOST_SOLIDS = 100000, MOST_MAPS = 16 };

bool terrain_check_reach(Loader *loader, const Node *node, Rect bounds)
{
    float farthest = rect_furthest_edge(bounds);
    if (farthest > TERRAIN_REACH) {
        loader_error(loader, node, "limit", "this reaches %.0f pixels from the origin; the limit is %.0f",
                     (double)farthest, (double)TERRAIN_REACH);
    }
    return farthest <= TERRAIN_REACH;
}

Rect solid_bounds(const SolidDef *solid)
{
    ConvexList pieces = solid->pieces;
    Rect bounds = pieces.items->bounds;
    for (int32_t i = 1; i < pieces.count; i++) {
        bounds = rect_join(bounds, pieces.items[i].bounds);
    }
    return bounds;
}

static void finish_solid(Loader *loader, const Node *node, void *value)
{
    SolidDef *solid = value;
    ConvexShape box = {.bounds = rect_at((Vec2){solid->left, solid->top}, (Vec2){solid->width, solid->height})};
    bool has_box = solid->left != 0 || solid->top != 0 || solid->width > 0 || solid->height > 0;
    if (node_get(node, "points") && has_box) {
        loader_error(loader, node, "ambiguous", "a solid is either a box or has \"points\", not both");
    } else if (node_get(node, "points")) {
        solid->pieces = polygon_pieces(loader, node_at(node, "points"), solid->points, 1);
    } else if (solid->width > 0 && solid->height > 0) {
        solid->pieces = (ConvexList){arena_copy(loader->arena, &box, sizeof box), 1};
    } else {
        loader_error(loader, node, "missing-key", "a solid needs a \"width\" and a \"height\" above 0, or \"points\"");
    }
    if (solid->pieces.count > 0) {
        terrain_check_reach(loader, node, solid_bounds(solid));
    }
}

static const Field solid_fields[] = {
    FIELD_FLOAT(SolidDef, left, "left", .help = "The x coordinate of a box's left edge, in pixels."),
    FIELD_FLOAT(SolidDef, top, "top", .help = "The y coordinate of a box's top edge, in pixels."),
    FIELD_FLOAT(SolidDef, width, "width", .max = FIELD_LIMIT, .help = "The width of a box, in pixels."),
    FIELD_FLOAT(SolidDef, height, "height", .max = FIELD_LIMIT, .help = "The height of a box, in pixels."),
    FIELD_LIST(SolidDef, points, "points", .shape = &point_shape, .most = TERRAIN_MOST_POINTS,
               .help = "The corners of a polygon in pixels, which you give instead of a box. They can go in either "
                       "direction, and the polygon can be concave."),
    FIELD_EMBED(SolidDef, solidity, &solidity_shape),
    FIELD_COLOR(SolidDef, color, "color",
                .help = "The colour in which the solid is drawn. By default a colour that is made from `game.colors`."),
    FIELD_FLAG(SolidDef, visible, "visible", .initial = true, .help = "Whether the solid is drawn."),
    FIELD_DERIVED(SolidDef, pieces),
};

static const Shape solid_shape = {SHAPE(SolidDef, solid_fields), .finish = finish_solid};

static void finish_terrain(Loader *loader, const Node *node, void *value)
{
    (void)node;
    Terrain *terrain = value;
    Grid *grid = ARENA_NEW(loader->arena, Grid, 1);
    grid->items = ARENA_NEW(loader->arena, GridItem, terrain->solids.count);
    for (int32_t i = 0; i < terrain->solids.count; i++) {
        grid_add(grid, i, solid_bounds(&terrain->solids.items[i]));
    }
    grid_file(grid);
    terrain->grid = grid;
    terrain->is_empty = terrain->solids.count + terrain->maps.count == 0;
    for (int32_t i = 0; i < grid->count + terrain->maps.count; i++) {
        Rect bounds = i < grid->count ? grid->items[i].bounds : tile_map_bounds(&terrain->maps.items[i - grid->count]);
        terrain->bounds = i == 0 ? bounds : rect_join(terrain->bounds, bounds);
    }
}

static const Field terrain_fields[] = {
    FIELD_LIST(Terrain, solids, "solids", .shape = &solid_shape, .most = MOST_SOLIDS,
               .help = "The boxes and polygons that form the scene's floors and walls."),
    FIELD_LIST(Terrain, maps, "tileMaps", .shape = &tile_map_shape, .lone = true, .most = MOST_MAPS,
               .help = "The scene's tile maps, listed from back to front."),
    FIELD_DERIVED(Terrain, grid),
    FIELD_DERIVED(Terrain, bounds),
    FIELD_DERIVED(Terrain, is_empty),
};

const Shape terrain_shape = {SHAPE(Terrain, terrain_fields), .finish = finish_terrain};

// Returns the area that the box covers while it is level with a row, so that a long diagonal sweep does not visit every
// cell in its bounds.
static Rect part_in_row(Sweep sweep, float top, float bottom)
{
    float first = float_clamp((top - sweep.half.y - sweep.start.y) / sweep.travel.y, 0, 1);
    float last = float_clamp((bottom + sweep.half.y - sweep.start.y) / sweep.travel.y, 0, 1);
    sweep.start = vec_add(sweep.start, vec_scale(sweep.travel, first));
    sweep.travel = vec_scale(sweep.travel, last - first);
    return sweep_bounds(sweep.start, sweep.travel, sweep.half);
}

static void visit_pieces(ConvexList pieces, Barrier barrier, BarrierVisitor *visit, void *context)
{
    for (int32_t i = 0; i < pieces.count; i++) {
        barrier.shape = &pieces.items[i];
        visit(context, &barrier);
    }
}

static int64_t visit_map(const TileMap *map, const Sweep *sweep, BarrierVisitor *visit, void *context)
{
    int64_t looks = 0;
    TileRange rows = tile_range(map, sweep_bounds(sweep->start, sweep->travel, sweep->half));
    for (int32_t row = rows.top; row < rows.bottom; row++) {
        float top = tile_corner(map, 0, row).y;
        float bottom = tile_corner(map, 0, row + 1).y;
        TileRange range =
            fabsf(sweep->travel.y) > bottom - top ? tile_range(map, part_in_row(*sweep, top, bottom)) : rows;
        looks += 4 + range.right - range.left;
        for (int32_t column = range.left; column < range.right; column++) {
            const TileDef *tile = tile_at(map, column, row);
            if (tile && tile->solid) {
                visit_pieces(tile->pieces,
                             (Barrier){.origin = tile_corner(map, column, row), .solidity = tile->solidity}, visit,
                             context);
            }
        }
    }
    return looks;
}

static int64_t visit_solids(const Terrain *terrain, const Sweep *sweep, BarrierVisitor *visit, void *context)
{
    GridSearch search = grid_search(terrain->grid, sweep_bounds(sweep->start, sweep->travel, sweep->half));
    for (const GridItem *item; (item = grid_next(&search));) {
        const SolidDef *solid = &terrain->solids.items[item->id];
        visit_pieces(solid->pieces, (Barrier){.solidity = solid->solidity}, visit, context);
    }
    return search.looks;
}

int64_t terrain_visit(const Terrain *terrain, const Sweep *sweep, BarrierVisitor *visit, void *context)
{
    int64_t looks = terrain->grid->count > 0 ? visit_solids(terrain, sweep, visit, context) : 0;
    for (int32_t i = 0; i < terrain->maps.count; i++) {
        if (terrain->maps.items[i].has_solids) {
            looks += visit_map(&terrain->maps.items[i], sweep, visit, context);
        }
    }
    return looks;
}
