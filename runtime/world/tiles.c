// Loads tilesets and tile maps, and spawns the objects that their tiles stand for.
#include "world/tiles.h"

#include "content/loader.h"
#include "look/sprites.h"
#include "world/prefabs.h"
#include "world/terrain.h"
#include "world/transform.h"

#include <string.h>

enum { MOST_TILES = 255, MOST_CELLS_A_SIDE = 4096, MOST_LOOKS = 8, CELLS_TO_A_VALUE = 8 };

static const Field solidity_fields[] = {
    FIELD_FLAG(Solidity, one_way, "oneWay",
               .help = "Whether the solid stops only what lands on it from above. Characters can jump up through it."),
    FIELD_FLAG(Solidity, low, "low", .help = "Whether shots, lines of sight and flying objects pass over the solid."),
};

const Shape solidity_shape = {SHAPE(Solidity, solidity_fields)};

ConvexList polygon_pieces(Loader *loader, const Node *node, PointList points, float scale)
{
    Vec2 *scaled = ARENA_NEW(&loader->scratch, Vec2, points.count);
    for (int32_t i = 0; i < points.count; i++) {
        scaled[i] = vec_scale(points.items[i], scale);
    }
    ConvexShape *pieces = NULL;
    int32_t count = convex_split(loader->arena, scaled, points.count, &pieces);
    if (count == 0) {
        loader_error(loader, node, "bad-polygon",
                     "a polygon needs three or more points that are not in a line, and edges that don't cross");
    }
    return (ConvexList){pieces, count};
}

static const char *const pick_words[] = {"animated", "random", "joined", "row", NULL};

static const Field look_fields[] = {
    FIELD_NAME(TileLook, sprite, "sprite", .table = &sprite_table, .required = true,
               .help = "The picture, which is stretched to the size of the tile."),
    FIELD_WORD(TileLook, pick, "pick", .words = pick_words,
               .help = "How the frame is chosen: `animated` plays the frames, `random` picks one, and `row` picks from "
                       "4 (alone, left end, middle, right end). `joined` picks from 16 by adding the sides that join: "
                       "up 1, right 2, down 4 and left 8."),
    FIELD_INT(TileLook, frame, "frame", .max = 10000,
              .help = "The first frame of the sprite that the tile can show, counted from 0."),
    FIELD_INT(TileLook, frames, "frames", .max = 10000,
              .help = "The number of frames that the tile picks from. By default 1 if you give `frame`, and otherwise "
                      "all of them."),
    FIELD_POINT(TileLook, offset, "offset", .help = "The offset from the tile to its picture, in pixels."),
    FIELD_NAME(TileLook, inner_sprite, "innerSprite", .table = &sprite_table,
               .help =
                   "A sprite whose frames are shown at random where a `joined` tile joins others on all four sides."),
    FIELD_FLOAT(TileLook, share, "share", .initial = 1, .max = 1,
                .help = "The fraction of the tiles that show this picture. With an `innerSprite`, it is the fraction "
                        "of the inner tiles that show that sprite."),
};

static void finish_look(Loader *loader, const Node *node, void *value)
{
    (void)loader;
    TileLook *look = value;
    look->frames += look->frames == 0 && node_get(node, "frame") && look->pick < PICK_JOINED;
}

static const Shape look_shape = {SHAPE(TileLook, look_fields), .shorthand = 1, .finish = finish_look};

static void finish_tile(Loader *loader, const Node *node, void *value)
{
    TileDef *tile = value;
    const char *rest = tile->character;
    if (text_next(&rest) == 0 || *rest != '\0') {
        loader_error(loader, node_at(node, "char"), "wrong-type", "\"char\" must be one character, not \"%s\"",
                     tile->character);
    }
    tile->has_object = node_get(node, "object") != NULL;
    tile->group = tile->group[0] ? tile->group : tile->id;
    if (!node_get(node, "solid")) {
        tile->solid = tile->points.count > 0 || tile->solidity.one_way || tile->solidity.low;
    }
}

static const Field tile_fields[] = {
    FIELD_ID(TileDef, id),
    FIELD_TEXT(TileDef, character, "char", .required = true,
               .help = "The character that stands for this tile in the `rows` of a tile map."),
    FIELD_TEXT(TileDef, group, "group",
               .help =
                   "The tile's group. Tiles of the same group join each other's pictures. By default the tile's id."),
    FIELD_FLAG(
        TileDef, solid, "solid",
        .help =
            "Whether the tile stops objects and shots. By default true if the tile has `points`, `oneWay` or `low`."),
    FIELD_EMBED(TileDef, solidity, &solidity_shape),
    FIELD_LIST(TileDef, points, "points", .shape = &point_shape, .most = TERRAIN_MOST_POINTS,
               .help = "The corners of the tile's solid part, from [0, 0] at its top left to [1, 1] at its bottom "
                       "right. By default the whole tile."),
    FIELD_LIST(
        TileDef, looks, "look", .shape = &look_shape, .lone = true, .most = MOST_LOOKS,
        .help =
            "The tile's pictures, listed from back to front. A solid tile with no picture is drawn as a plain shape."),
    FIELD_STRUCT(TileDef, object, "object", .shape = &placed_shape,
                 .help = "An object, or the id of a prefab, that is created at the centre of each of these tiles."),
    FIELD_FLAG(TileDef, stands, "stands",
               .help = "Whether the object's body stands on the bottom edge of the tile, rather than at its centre."),
    FIELD_FLAG(TileDef, fills, "fills",
               .help = "Whether each rectangle of these tiles gets one object that is stretched over it, rather than "
                       "one object for each tile."),
    FIELD_DERIVED(TileDef, has_object),
    FIELD_DERIVED(TileDef, group_number),
    FIELD_DERIVED(TileDef, pieces),
};

static const Shape tile_shape = {SHAPE(TileDef, tile_fields), .finish = finish_tile};

static void shape_tile(Loader *loader, const Node *node, TileDef *tile, float size)
{
    ConvexShape whole = {.bounds = {0, 0, size, size}};
    tile->pieces = tile->points.count > 0 ? polygon_pieces(loader, node_at(node, "points"), tile->points, size)
                                          : (ConvexList){arena_copy(loader->arena, &whole, sizeof whole), 1};
    for (int32_t i = 0; i < tile->points.count; i++) {
        if (!rect_contains((Rect){0, 0, 1, 1}, tile->points.items[i])) {
            loader_error(loader, &node_at(node, "points")->children[i], "out-of-range",
                         "a tile's points lie between [0, 0] and [1, 1]");
        }
    }
}

static void finish_tileset(Loader *loader, const Node *node, void *value)
{
    TilesetDef *tileset = value;
    TileDef *tiles = (TileDef *)tileset->tiles.items;
    for (int32_t i = 0; i < tileset->tiles.count; i++) {
        const Node *own = node_at(node_at(node, "tiles"), tiles[i].id);
        shape_tile(loader, own, &tiles[i], tileset->size);
        tileset->most_looks = tiles[i].looks.count > tileset->most_looks ? tiles[i].looks.count : tileset->most_looks;
        tiles[i].group_number = i;
        for (int32_t j = 0; j < i; j++) {
            if (text_compare_folded(tiles[j].group, tiles[i].group) == 0) {
                tiles[i].group_number = tiles[j].group_number;
            }
            if (strcmp(tiles[j].character, tiles[i].character) == 0) {
                loader_error(loader, node_at(own, "char"), "duplicate", "\"%s\" already stands for the tile \"%s\"",
                             tiles[i].character, tiles[j].id);
            }
        }
    }
}

static const Field tileset_fields[] = {
    FIELD_FLOAT(TilesetDef, size, "size", .initial = 32, .min = 4, .max = 1024,
                .help = "The width and height of each tile, in pixels."),
    FIELD_MAP(TilesetDef, tiles, "tiles", .shape = &tile_shape, .most = MOST_TILES,
              .help = "The tileset's tiles, by id."),
    FIELD_LIST(TilesetDef, under, "under", .shape = &look_shape, .lone = true, .most = MOST_LOOKS,
               .help = "The pictures that are drawn beneath every tile, such as a floor."),
    FIELD_DERIVED(TilesetDef, most_looks),
};

static const Shape tileset_shape = {SHAPE(TilesetDef, tileset_fields), .finish = finish_tileset};

const TableType tileset_table = {
    .name = "tilesets",
    .noun = "tileset",
    .help = "This table holds the tilesets. A tileset says which tile each character of a tile map stands for.",
    .shape = &tileset_shape,
    .warn_unused = true,
};

static int32_t count_characters(const char *text)
{
    int32_t count = 0;
    while (text_next(&text) != 0) {
        count++;
    }
    return count;
}

// Remembers which tile each character stands for. Two characters may share a slot, and then take turns in it.
typedef struct {
    uint32_t code;
    uint8_t cell;
    int32_t reported_row; // the last row in which the character was reported as unknown, plus one
} Lookup;

enum { LOOKUPS = 512 };

static uint8_t cell_for(const TilesetDef *tileset, uint32_t code)
{
    for (int32_t i = 0; i < tileset->tiles.count; i++) {
        if (text_next(&(const char *){tileset->tiles.items[i].character}) == code) {
            return (uint8_t)(i + 1);
        }
    }
    return 0;
}

// A space or a full stop is an empty cell, unless a tile uses that character.
static void read_row(Loader *loader, const Node *rows, int32_t row, const TileMap *map, Lookup *lookups)
{
    uint8_t *cells = (uint8_t *)map->cells + row * map->columns;
    const char *end = map->rows.items[row];
    for (int32_t column = 0; *end; column++) {
        const char *start = end;
        uint32_t code = text_next(&end);
        Lookup *lookup = &lookups[code % LOOKUPS];
        if (lookup->code != code) {
            *lookup = (Lookup){.code = code, .cell = cell_for(map->tileset, code)};
        }
        cells[column] = lookup->cell;
        if (lookup->cell == 0 && code != ' ' && code != '.' && lookup->reported_row != row + 1) {
            lookup->reported_row = row + 1;
            const char *id = content_id(loader->content, &tileset_table, map->tileset_index);
            const char *character =
                text_printable(&loader->scratch, arena_text(&loader->scratch, start, (size_t)(end - start)));
            Problem problem = {SEVERITY_ERROR, "unknown-name", rows->children[row].origin, AT_VALUE,
                               arena_format(&loader->scratch, "tile %s %s", id, character)};
            loader_report(loader, problem, "the tileset \"%s\" has no tile for \"%s\", character %d of this row", id,
                          character, column + 1);
        }
    }
}

static void finish_map(Loader *loader, const Node *node, void *value)
{
    TileMap *map = value;
    const Node *rows = node_at(node, "rows");
    map->tileset = content_entry(loader->content, &tileset_table, map->tileset_index);
    if (map->tileset->tiles.count > 0 && !map->tileset->tiles.items->pieces.items) {
        loader->failures++; // The tileset has reported its own error.
        return;
    }
    for (int32_t row = 0; row < map->rows.count; row++) {
        int32_t length = count_characters(map->rows.items[row]);
        if (length > MOST_CELLS_A_SIDE) {
            loader_error(loader, &rows->children[row], "limit", "this row has %d tiles; the limit is %d", length,
                         MOST_CELLS_A_SIDE);
            return;
        }
        map->columns = length > map->columns ? length : map->columns;
    }
    int32_t count = map->columns * map->rows.count;
    if (!terrain_check_reach(loader, node, tile_map_bounds(map)) ||
        !loader_spend(loader, rows, count / CELLS_TO_A_VALUE)) {
        return;
    }
    uint8_t *cells = ARENA_NEW(loader->arena, uint8_t, count);
    map->cells = cells;
    Lookup lookups[LOOKUPS] = {0};
    for (int32_t row = 0; row < map->rows.count; row++) {
        read_row(loader, rows, row, map, lookups);
    }
    for (int32_t i = 0; i < count; i++) {
        map->has_solids |= cells[i] != 0 && map->tileset->tiles.items[cells[i] - 1].solid;
    }
}

static const Field map_fields[] = {
    FIELD_NAME(TileMap, tileset_index, "tileset", .table = &tileset_table, .required = true,
               .help = "The tileset that says which tile each character stands for."),
    FIELD_LIST(TileMap, rows, "rows", .of = FIELD_KIND_TEXT, .required = true, .least = 1, .most = MOST_CELLS_A_SIDE,
               .help = "The map's rows from top to bottom, with one character for each tile. A space or a full stop "
                       "leaves the cell empty."),
    FIELD_POINT(TileMap, position, "position", .help = "The position of the map's top left corner, in pixels."),
    FIELD_FLAG(TileMap, front, "front", .help = "Whether the map is drawn in front of the objects."),
    FIELD_DERIVED(TileMap, tileset),
    FIELD_DERIVED(TileMap, cells),
    FIELD_DERIVED(TileMap, columns),
    FIELD_DERIVED(TileMap, has_solids),
};

const Shape tile_map_shape = {SHAPE(TileMap, map_fields), .finish = finish_map};

// Returns the length of the horizontal run of a tile that starts exactly at a cell, or 0.
static int32_t run_at(const TileMap *map, const TileDef *tile, int32_t column, int32_t row)
{
    int32_t length = 0;
    while (tile_at(map, column - 1, row) != tile && tile_at(map, column + length, row) == tile) {
        length++;
    }
    return length;
}

// Returns the size in cells of the rectangle that starts at a cell. A rectangle is a stack of equal runs. The height is
// 0 if another rectangle covers this cell.
static Vec2 cells_filled(const TileMap *map, const TileDef *tile, int32_t column, int32_t row)
{
    int32_t across = run_at(map, tile, column, row);
    int32_t down = 0;
    while (run_at(map, tile, column, row - 1) != across && across > 0 &&
           run_at(map, tile, column, row + down) == across) {
        down++;
    }
    return (Vec2){(float)across, (float)down};
}

static Vec2 cells_covered(const TileMap *map, int32_t column, int32_t row)
{
    const TileDef *tile = tile_at(map, column, row);
    if (!tile || !tile->has_object) {
        return (Vec2){0, 0};
    }
    return tile->fills ? cells_filled(map, tile, column, row) : (Vec2){1, 1};
}

TileObject tile_object(const TileMap *map, int32_t column, int32_t row)
{
    const TileDef *tile = tile_at(map, column, row);
    Vec2 cells = cells_covered(map, column, row);
    if (cells.y == 0) {
        return (TileObject){0};
    }
    Vec2 half = vec_scale(cells, map->tileset->size / 2);
    Vec2 centre = vec_add(vec_add(tile_corner(map, column, row), half), tile->object.traits.position);
    centre.y += tile->stands ? half.y - blueprint_half_body(&tile->object).y * cells.y : 0;
    return (TileObject){&tile->object, centre, cells};
}

void tile_object_spawn(World *world, TileObject object)
{
    if (!object.blueprint) {
        return;
    }
    ObjectId id = blueprint_spawn(world, object.blueprint, NO_OBJECT, object.position);
    if (object_exists(world, id)) {
        transform_set_scale(world, id, vec_multiply(object.blueprint->traits.scale, object.cells));
    }
}

void tile_map_spawn(World *world, const TileMap *map)
{
    for (int32_t row = 0; row < map->rows.count; row++) {
        for (int32_t column = 0; column < map->columns; column++) {
            tile_object_spawn(world, tile_object(map, column, row));
        }
    }
}
