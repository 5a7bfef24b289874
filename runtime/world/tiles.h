// The `tilesets` table, and tile maps, which content writes as rows of characters.
#pragma once

#include "base/convex.h"
#include "world/blueprint.h"

// Says what may pass through a solid.
typedef struct {
    Flag one_way, low;
} Solidity;

extern const Shape solidity_shape;

typedef LIST(Vec2) PointList;
typedef LIST(ConvexShape) ConvexList;

// Says how a tile chooses among its sprite's frames.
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
    ConvexList pieces;    // in pixels from the tile's top left
} TileDef;

typedef struct {
    float size;
    LIST(TileDef) tiles;
    TileLookList under;
    int32_t most_looks; // the largest number of looks that any tile has
} TilesetDef;

typedef struct {
    int32_t tileset_index;
    LIST(Text) rows;
    Vec2 position;
    Flag front;
    const TilesetDef *ALIGNED_TO_4 tileset;
    const uint8_t *ALIGNED_TO_4 cells; // row by row: a tile's index plus one, or 0 for an empty cell
    int32_t columns;
    Flag has_solids;
} TileMap;

extern const TableType tileset_table;
extern const Shape tile_map_shape;

// Returns the tile in a cell, or NULL if the cell is empty or outside the map.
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

// A range of cells from `left` and `top`, up to but not including `right` and `bottom`.
typedef struct {
    int32_t left, top, right, bottom;
} TileRange;

// Returns the index of the column or row that lies `distance` pixels from the map's edge, limited to the map.
static inline int32_t tile_index(float distance, float size, int32_t count)
{
    return (int32_t)float_clamp(distance / size, 0, (float)count);
}

// Returns the map's cells that an area touches.
static inline TileRange tile_range(const TileMap *map, Rect area)
{
    float size = map->tileset->size;
    return (TileRange){tile_index(area.left - map->position.x, size, map->columns),
                       tile_index(area.top - map->position.y, size, map->rows.count),
                       tile_index(area.right - map->position.x + size, size, map->columns),
                       tile_index(area.bottom - map->position.y + size, size, map->rows.count)};
}

// The object that a cell spawns.
typedef struct {
    const Blueprint *blueprint; // NULL if the cell spawns nothing
    Vec2 position;
    Vec2 cells; // the number of cells that the object is scaled over, across and down
} TileObject;

TileObject tile_object(const TileMap *map, int32_t column, int32_t row);
void tile_object_spawn(World *world, TileObject object);

// Spawns the objects of all the tiles in a map.
void tile_map_spawn(World *world, const TileMap *map);

// Splits a polygon into convex pieces, for a shape's `finish`. If it cannot, it reports why and returns an empty list.
ConvexList polygon_pieces(Loader *loader, const Node *node, PointList points, float scale);
