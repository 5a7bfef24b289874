// The `tilesets` table, and maps of tiles written as rows of characters.
#pragma once

#include "base/convex.h"
#include "world/blueprint.h"

// What a solid lets through.
typedef struct {
    Flag one_way, low;
} Solidity;

extern const Shape solidity_shape;

typedef LIST(Vec2) PointList;
typedef LIST(Convex) ConvexList;

// How a tile chooses among its sprite's frames.
typedef enum { PICK_ANIMATED, PICK_RANDOM, PICK_JOINED, PICK_ROW } TilePick;

typedef struct {
    int32_t sprite;
    int32_t pick;
    int32_t frame, frames;
    Vec2 offset;
    int32_t inner_sprite;
    float share;
} TileLook;

typedef LIST(TileLook) TileLookList;

typedef struct {
    Text id, character, group;
    Flag solid;
    Solidity solidity;
    PointList points;
    TileLookList looks;
    Blueprint object;
    Flag stands, fills;
    Flag has_object;
    int32_t group_number; // the same for tiles that join each other
    ConvexList pieces;    // in pixels from its top left
} TileDef;

typedef struct {
    float size;
    LIST(TileDef) tiles;
    TileLookList under;
    int32_t most_looks; // of any tile
} TilesetDef;

typedef struct {
    int32_t tileset_index;
    LIST(Text) rows;
    Vec2 position;
    Flag front;
    const TilesetDef *ALIGNED_TO_4 tileset;
    const uint8_t *ALIGNED_TO_4 cells; // by rows: a tile's index plus one, or 0 for none
    int32_t columns;
    Flag has_solids;
} TileMap;

extern const TableType tileset_table;
extern const Shape tile_map_shape;

// NULL for an empty cell, or one outside the map.
static inline const TileDef *tile_at(const TileMap *map, int32_t column, int32_t row)
{
    bool is_inside = column >= 0 && column < map->columns && row >= 0 && row < map->rows.count;
    int32_t cell = is_inside ? map->cells[row * map->columns + column] : 0;
    return cell == 0 ? NULL : &map->tileset->tiles.items[cell - 1];
}

static inline Vec2 tile_corner(const TileMap *map, int32_t column, int32_t row)
{
    return vec_add(map->position, vec_scale((Vec2){(float)column, (float)row}, map->tileset->size));
}

static inline Rect tile_map_bounds(const TileMap *map)
{
    return rect_at(map->position, vec_scale((Vec2){(float)map->columns, (float)map->rows.count}, map->tileset->size));
}

// Cells from `left` and `top`, up to but not including `right` and `bottom`.
typedef struct {
    int32_t left, top, right, bottom;
} TileRange;

// The map's cells that an area touches.
TileRange tile_range(const TileMap *map, Rect area);

// What a cell puts into the world.
typedef struct {
    const Blueprint *blueprint; // NULL for nothing
    Vec2 position;
    Vec2 cells; // that it is scaled over
} TileObject;

TileObject tile_object(const TileMap *map, int32_t column, int32_t row);
void tile_object_spawn(World *world, TileObject object);

// Makes the objects that its tiles stand for.
void tile_map_spawn(World *world, const TileMap *map);

// For a `finish`: the convex pieces of a polygon, or none after reporting why.
ConvexList polygon_pieces(Loader *loader, const Node *node, PointList points, float scale);
