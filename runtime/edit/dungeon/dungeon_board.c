// Lays out a room of a dungeon for editing, as one layer of tiles.
#include "combat/enemy_controller.h"
#include "edit/layers.h"
#include "modes/dungeon/dungeon.h"
#include "modes/dungeon/monsters.h"
#include "world/prefabs.h"

// Returns the depth of the first floor that may have a layout, if one of the first few floors may.
static int32_t depth_for(const DungeonDef *dungeon, const LayoutDef *layout)
{
    enum { FLOORS_TRIED = 16 };
    for (int32_t floor = 1;
         floor <= (dungeon->floors > 0 && dungeon->floors < FLOORS_TRIED ? dungeon->floors : FLOORS_TRIED); floor++) {
        if (layout_weight(layout, (RoomKind)layout->kind, dungeon_rules(dungeon, floor).theme, floor) > 0) {
            return floor - 1;
        }
    }
    return 0;
}

static void choose_start(const Content *content, int32_t index, GameOptions *start)
{
    start->place = start->place != NONE ? start->place : dungeon_ranked(content, 0);
    start->depth = depth_for(dungeon_get(content, start->place), layout_get(content, index));
}

static const Frame *picture_of_prefab(const Content *content, int32_t prefab)
{
    return prefab == NONE ? NULL : board_blueprint_picture(content, prefab_get(content, prefab));
}

static void add_layer(Board *board)
{
    const World *world = board->game->world;
    const Content *content = world->content;
    const ThemeDef *theme = dungeon_theme(world);
    const Furniture *furniture = &dungeon_now(world)->furniture;
    const struct {
        char character;
        const char *name;
        const Frame *picture;
    } cells[] = {
        {CELL_FLOOR, "floor", board_sprite_picture(content, theme->floor, 0)},
        {CELL_ROCK, "rock", board_sprite_picture(content, theme->rock, 0)},
        {CELL_PIT, "pit", board_sprite_picture(content, theme->pit, 0)},
        {CELL_SPIKES, "spikes", picture_of_prefab(content, theme->spikes)},
        {CELL_BREAKABLE, "breakable", picture_of_prefab(content, theme->breakable)},
        {CELL_CHEST, "chest", picture_of_prefab(content, furniture->chest)},
        {CELL_MERCHANT, "merchant", picture_of_prefab(content, furniture->merchant)},
        {CELL_ITEM, "item", picture_of_prefab(content, furniture->pedestal)},
        {CELL_SUPPLY, "supplies", NULL},
        {CELL_DROP, "drop", NULL},
        {CELL_MELEE, "melee", NULL},
        {CELL_RANGED, "ranged", NULL},
        {CELL_TURRET, "turret", NULL},
        {CELL_FLIER, "flier", NULL},
        {CELL_FLIER_OVER_PIT, "flier, pit", NULL},
        {CELL_BOSS, "boss", NULL},
    };
    Layer layer = {"layout", address_member(board->entry, "rows"), .tile_size = ROOM_TILE, .columns = ROOM_COLUMNS,
                   .row_count = ROOM_ROWS};
    for (int32_t i = 0; i < COUNT_OF(cells); i++) {
        layer_add_brush(board, &layer, cells[i].name, arena_text(&board->arena, &cells[i].character, 1),
                        cells[i].picture);
    }
    const LayoutDef *layout = layout_get(content, dungeon_here(world)->layout);
    for (int32_t i = 0; i < layout->monsters.count; i++) {
        int32_t enemy = layout->monsters.items[i];
        layer_add_brush(
            board, &layer, content_id(content, &enemy_table, enemy), arena_format(&board->arena, "%d", i + 1),
            enemy == NONE ? NULL
                          : board_blueprint_picture(content, &enemy_get(content, enemy)->hostile.ship.blueprint));
    }
    ARENA_PUSH(&board->arena, board->layers, board->layer_count, layer);
}

static void lay_out(Board *board)
{
    component_destroy_owners(board->game->world,
                             &enemy_component); // monsters are chosen by chance, so only their places are shown
    world_end_step(board->game->world);
    board->extent = ROOM_BOUNDS;
    add_layer(board);
}

const BoardType dungeon_board_type = {
    .title = "Rooms",
    .table = &layout_table,
    .option = "room",
    .lists = {"rows"},
    .choose_start = choose_start,
    .adjust = dungeon_try_layout,
    .lay_out = lay_out,
    .own_component = &monster_component,
    .hint = "Paint draws tiles, and the places of monsters and loot. Select shows the room's fields. F2 plays.",
    .starts_at_pointer = true,
};
