// Loads the layouts of rooms, builds their terrain, and checks that everything in them can be reached.
#include "modes/dungeon/layouts.h"

#include "combat/enemy_controller.h"
#include "content/loader.h"
#include "modes/dungeon/themes.h"

#include <string.h>

enum { MAP_COLUMNS = ROOM_COLUMNS + 2, MAP_ROWS = ROOM_ROWS + 2 };

const char *const room_kind_words[] = {"normal", "start", "treasure", "shop", "secret", "boss", NULL};
const char *const side_words[] = {"up", "right", "down", "left", NULL};

static const char known_cells[] = ".#O^uco$%MmrtfFB";

// The first tile is for walls and rocks, and the second is for pits. Doors are walls too, so nothing is ever knocked
// out of a room.
static const ConvexShape whole_tile = {.bounds = {0, 0, ROOM_TILE, ROOM_TILE}};
static const TileDef tiles[] = {{.solid = true, .pieces = {&whole_tile, 1}},
                                {.solid = true, .solidity = {.low = true}, .pieces = {&whole_tile, 1}}};
static const TilesetDef tileset = {.size = ROOM_TILE, .tiles = {tiles, COUNT_OF(tiles)}};
static const Grid no_solids = {0};

bool themes_allow(const NameSet *themes, int32_t theme)
{
    return !name_set_meets(themes, themes) || name_set_has(themes, theme);
}

void cells_measure(const bool is_blocked[ROOM_CELLS], int32_t from, uint8_t distances[ROOM_CELLS])
{
    int32_t queue[ROOM_CELLS] = {from};
    memset(distances, CELL_UNREACHED, ROOM_CELLS);
    distances[from] = 0;
    for (int32_t head = 0, tail = 1; head < tail; head++) {
        int32_t cell = queue[head];
        int32_t column = cell % ROOM_COLUMNS;
        const int32_t neighbours[] = {cell - ROOM_COLUMNS, column + 1 < ROOM_COLUMNS ? cell + 1 : NONE,
                                      cell + ROOM_COLUMNS, column > 0 ? cell - 1 : NONE};
        for (int32_t i = 0; i < SIDE_COUNT; i++) {
            int32_t next = neighbours[i];
            if (next >= 0 && next < ROOM_CELLS && !is_blocked[next] && distances[next] == CELL_UNREACHED) {
                distances[next] = (uint8_t)(distances[cell] + 1);
                queue[tail++] = next;
            }
        }
    }
}

int32_t cells_downhill(const uint8_t distances[ROOM_CELLS], int32_t cell)
{
    int32_t best = cell;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        int32_t next = cell_beside(cell, side);
        best = next != NONE && distances[next] < distances[best] ? next : best;
    }
    return best;
}

// A fixture is always solid, and the hero uses it from a neighbouring cell.
static bool is_fixture(char cell)
{
    return cell == CELL_CHEST || cell == CELL_MERCHANT;
}

static void measure_from_door(const char *cells, bool flies, uint8_t distances[ROOM_CELLS])
{
    bool is_blocked[ROOM_CELLS];
    for (int32_t i = 0; i < ROOM_CELLS; i++) {
        is_blocked[i] = cells[i] == CELL_ROCK || (!flies && cell_is_pit(cells[i])) || is_fixture(cells[i]);
    }
    cells_measure(is_blocked, cell_holding(side_door(SIDE_UP)), distances);
}

// Returns a cell's value in the tile map: its index in `tiles` plus one, or 0 for open ground.
static uint8_t tile_of(char cell)
{
    if (cell == CELL_ROCK) {
        return 1;
    }
    return cell_is_pit(cell) ? 2 : 0;
}

static void build_ground(Arena *arena, const LayoutDef *layout, int32_t flip, Ground *ground)
{
    uint8_t *map_cells = memset(ARENA_NEW(arena, uint8_t, MAP_COLUMNS * MAP_ROWS), 1, MAP_COLUMNS * MAP_ROWS);
    for (int32_t row = 0; row < ROOM_ROWS; row++) {
        for (int32_t column = 0; column < ROOM_COLUMNS; column++) {
            char cell =
                layout->rows.items[flip & 2 ? ROOM_ROWS - 1 - row : row][flip & 1 ? ROOM_COLUMNS - 1 - column : column];
            ground->cells[row * ROOM_COLUMNS + column] = cell;
            map_cells[(row + 1) * MAP_COLUMNS + column + 1] = tile_of(cell);
        }
    }
    uint8_t distances[ROOM_CELLS];
    measure_from_door(ground->cells, false, distances);
    for (int32_t i = 0; i < ROOM_CELLS; i++) {
        ground->is_reached[i] = distances[i] != CELL_UNREACHED;
    }
    TileMap map = {.rows = {.count = MAP_ROWS},
                   .position = {-ROOM_TILE, -ROOM_TILE},
                   .tileset = &tileset,
                   .cells = map_cells,
                   .columns = MAP_COLUMNS,
                   .has_solids = true};
    ground->terrain = (Terrain){
        .maps = {arena_copy(arena, &map, sizeof map), 1}, .grid = &no_solids, .bounds = tile_map_bounds(&map)};
}

static bool check_rows(Loader *loader, const Node *rows, const LayoutDef *layout)
{
    int32_t failures = loader->failures;
    for (int32_t row = 0; row < layout->rows.count; row++) {
        const char *text = layout->rows.items[row];
        size_t known = 0;
        while (text[known] && (strchr(known_cells, text[known]) ||
                               (text[known] >= '1' && text[known] - '1' < layout->monsters.count))) {
            known++;
        }
        if (text[known]) {
            loader_error(loader, &rows->children[row], "unknown-name",
                         "character %zu of this row is none of %s, nor the number of one of its \"monsters\"",
                         known + 1, known_cells);
        } else if (known != ROOM_COLUMNS) {
            loader_error(loader, &rows->children[row], "bad-layout", "this row has %zu tiles; a room is %d across",
                         known, ROOM_COLUMNS);
        }
    }
    if (layout->rows.count != ROOM_ROWS) {
        loader_error(loader, rows, "bad-layout", "this has %d rows; a room has %d", layout->rows.count, ROOM_ROWS);
    }
    return loader->failures == failures;
}

// Any side may get a door, so the cell inside each door must be bare floor.
static void check_reach(Loader *loader, const Node *rows, const Ground *ground)
{
    for (Side side = 0; side < SIDE_COUNT; side++) {
        int32_t cell = cell_holding(side_door(side));
        if (ground->cells[cell] != CELL_FLOOR || !ground->is_reached[cell]) {
            loader_error(loader, &rows->children[cell / ROOM_COLUMNS], "unreachable",
                         ground->cells[cell] != CELL_FLOOR
                             ? "the tile inside the door \"%s\", character %d of this row, must be bare floor"
                             : "the door \"%s\", at character %d of this row, can't be reached from the door \"up\"",
                         side_words[side], cell % ROOM_COLUMNS + 1);
            return;
        }
    }
    uint8_t flights[ROOM_CELLS];
    measure_from_door(ground->cells, true, flights);
    for (int32_t i = 0; i < ROOM_CELLS; i++) {
        char cell = ground->cells[i];
        bool is_scenery = strchr(".#O^u", cell);
        bool is_reached = cell == CELL_FLIER_OVER_PIT ? flights[i] != CELL_UNREACHED : ground->is_reached[i];
        for (Side side = 0; side < SIDE_COUNT && is_fixture(cell); side++) {
            is_reached |= cell_beside(i, side) != NONE && ground->is_reached[cell_beside(i, side)];
        }
        if (!is_scenery && !is_reached) {
            loader_error(loader, &rows->children[i / ROOM_COLUMNS], "unreachable",
                         "the \"%c\" at character %d of this row can't be reached from the doors", cell,
                         i % ROOM_COLUMNS + 1);
        }
    }
}

static void finish_layout(Loader *loader, const Node *node, void *value)
{
    LayoutDef *layout = value;
    const Node *rows = node_at(node, "rows");
    if (!check_rows(loader, rows, layout)) {
        return;
    }
    Ground *grounds = ARENA_NEW(loader->arena, Ground, ROOM_FLIPS);
    for (int32_t flip = 0; flip < ROOM_FLIPS; flip++) {
        build_ground(loader->arena, layout, flip, &grounds[flip]);
    }
    layout->grounds = grounds;
    check_reach(loader, rows, grounds);
    bool has_boss = false;
    for (int32_t i = 0; i < ROOM_CELLS; i++) {
        layout->item_count += grounds->cells[i] == CELL_ITEM;
        has_boss |= grounds->cells[i] == CELL_BOSS || (grounds->cells[i] >= '1' && grounds->cells[i] <= '9');
    }
    if (layout->kind == ROOM_BOSS && !has_boss) {
        loader_error(loader, rows, "bad-layout",
                     "a boss's room needs a \"%c\", where the boss appears, or the number of one of its \"monsters\"",
                     CELL_BOSS);
    }
}

static const Field layout_fields[] = {
    FIELD_ID(LayoutDef, id),
    FIELD_TEXT(LayoutDef, title, "title", .help = "The room's name on the HUD. By default the name of its `kind`."),
    FIELD_WORD(LayoutDef, kind, "kind", .words = room_kind_words,
               .help = "The kind of room that can have this layout."),
    FIELD_FLOAT(LayoutDef, weight, "weight", .initial = 1, .max = 1e6,
                .help = "How likely this layout is, relative to the other layouts of its kind."),
    FIELD_INT(LayoutDef, min_floor, "minFloor", .initial = 1, .min = 1, .max = 1000000,
              .help = "The first floor on which this layout can appear."),
    FIELD_NAMES(LayoutDef, themes, "themes", .table = &theme_table,
                .help = "The themes whose floors can have this layout. By default all themes."),
    FIELD_LIST(
        LayoutDef, rows, "rows", .of = FIELD_KIND_TEXT, .required = true,
        .help = "The room's tiles, as 9 rows of 15 characters: `.` floor, `#` rock, `O` pit, `^` spikes, `u` "
                "breakable, `c` chest, `o` drop, `$` item, `%` drop for sale, `M` merchant. Monsters are `m` melee, "
                "`r` ranged, `t` turret, `f` flier, `F` flier over a pit, `B` boss, and `1` to `9` from `monsters`."),
    FIELD_LIST(LayoutDef, monsters, "monsters", .of = FIELD_KIND_NAME, .table = &enemy_table, .most = 9,
               .help = "The enemies that the digits 1 to 9 in `rows` stand for."),
    FIELD_DERIVED(LayoutDef, grounds),
    FIELD_DERIVED(LayoutDef, item_count),
};

static const Shape layout_shape = {SHAPE(LayoutDef, layout_fields), .finish = finish_layout};

const TableType layout_table = {
    .name = "rooms",
    .noun = "room",
    .help = "This table holds the layouts of a dungeon's rooms. A `normal` layout also appears mirrored.",
    .shape = &layout_shape,
};
