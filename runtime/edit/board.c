#include "edit/board.h"

#include "combat/enemy_controller.h"
#include "edit/json_text.h"
#include "edit/layers.h"
#include "edit/writing.h"
#include "modes/dungeon/dungeon.h"
#include "modes/dungeon/monsters.h"
#include "modes/scene/scene.h"
#include "modes/shooter/bonuses.h"
#include "modes/shooter/shooter.h"
#include "world/prefabs.h"

#include <string.h>

// A key is a piece's index in its list, times this, plus which of its board's lists that is.
enum { LISTS = 2 };

static const Vec2 new_solid = {96, 32};

const TableType *board_table(ModeKind mode)
{
    return mode == MODE_DUNGEON ? &layout_table : game_modes[mode]->places;
}

int32_t board_count(const Content *content, ModeKind mode)
{
    return game_modes[mode]->first_place(content) == NONE ? 0 : content_count(content, board_table(mode));
}

int32_t board_at_rank(const Content *content, ModeKind mode, int32_t rank)
{
    return mode == MODE_SHOOTER ? wave_at_place(content, rank) : rank;
}

// The first floor that may have a layout, if one of the first few does.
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

Game *board_start_game(const Content *content, ModeKind mode, int32_t index, GameOptions options)
{
    int32_t dungeon =
        options.mode == MODE_DUNGEON && options.place != NONE ? options.place : dungeon_ranked(content, 0);
    options.mode = (int32_t)mode;
    options.place = mode == MODE_DUNGEON ? dungeon : index;
    options.depth = mode == MODE_DUNGEON ? depth_for(dungeon_get(content, dungeon), layout_get(content, index)) : 0;
    options.duel.enemy = NONE;
    Game *game = game_create(content, options);
    if (mode == MODE_DUNGEON) {
        dungeon_try_layout(game->world, index);
    } else if (mode == MODE_SHOOTER && shooter_state(game->world)->delay > 0) {
        shooter_state(game->world)->delay = 1; // nobody needs the banner
    }
    game_settle(game);
    game_mark_practice(game);
    return game;
}

static bool is_on_board(const Board *board, const Address *kind)
{
    bool is_on = false;
    for (int32_t i = 0; i < board->piece_count; i++) {
        is_on |= board->pieces[i].kind && board->pieces[i].kind->node == kind->node;
    }
    return is_on;
}

static void add_stock(Board *board, const TableType *table, const char *list, const char *key)
{
    const Content *content = board->entry->content;
    const Address *address = address_member(board->entry, list);
    for (int32_t i = 0; i < content_count(content, table); i++) {
        const Blueprint *blueprint =
            table == &prefab_table  ? prefab_get(content, i)
            : table == &enemy_table ? &enemy_get(content, i)->hostile.ship.blueprint
                                    : &((const BonusShipDef *)content_entry(content, table, i))->hostile.ship.blueprint;
        const char *id = content_id(content, table, i);
        Stock stock = {id, arena_format(&board->arena, "The %s %s", table->noun, id),
                       layers_picture_of(content, blueprint), .list = address, .key = key};
        const Address *entry = address_entry(&board->arena, content, table, i);
        stock.rank = (content->mod_count > 0 && address_is_own(entry)) || is_on_board(board, entry) ? STOCK_FOREMOST
                     : !stock.picture || blueprint_settings(blueprint, &monster_component)          ? STOCK_UNLIKELY
                                                                                                    : STOCK_USUAL;
        ARENA_PUSH(&board->arena, board->palette, board->palette_count, stock);
    }
}

static Piece piece_at(const Board *board, const char *list, int32_t list_number, int32_t index)
{
    return (Piece){.address = address_item(address_member(board->entry, list), index),
                   .key = index * LISTS + list_number};
}

static void lay_out_wave(Board *board)
{
    World *world = board->game->world;
    const WaveDef *wave = shooter_wave(world);
    shooter_show_whole_wave(world);
    const Pool *ships = component_pool(world, &enemy_component)->pool;
    for (int32_t i = 0; wave_spawn_at(wave, i) && i < ships->count; i++) {
        const WaveSpawn *placement = wave_spawn_at(wave, i);
        bool is_bonus = i >= wave->enemies.count;
        Piece piece = piece_at(board, is_bonus ? "bonuses" : "enemies", is_bonus, placement->written_at);
        piece.kind =
            address_entry(&board->arena, world->content, is_bonus ? &bonus_ship_table : &enemy_table, placement->entry);
        piece.name = piece.kind->key;
        piece.note = placement->delay > 0
                         ? arena_format(&board->arena, "after %.1f s", (double)placement->delay / STEPS_PER_SECOND)
                         : NULL;
        piece.id = ((const Component *)pool_at(ships, i))->owner;
        address_read(address_member(piece.address, "position"), &piece.anchor);
        ARENA_PUSH(&board->arena, board->pieces, board->piece_count, piece);
    }
    board->extent = world->areas[AREA_FIELD];
    add_stock(board, &enemy_table, "enemies", "id");
    add_stock(board, &bonus_ship_table, "bonuses", "id");
}

static void add_solids(Board *board, const Terrain *terrain)
{
    for (int32_t i = 0; i < terrain->solids.count; i++) {
        const SolidDef *solid = &terrain->solids.items[i];
        Piece piece = piece_at(board, "solids", 1, i);
        piece.name = "solid";
        piece.bounds = solid_bounds(solid);
        piece.anchor = (Vec2){piece.bounds.left, piece.bounds.top};
        ARENA_PUSH(&board->arena, board->pieces, board->piece_count, piece);
    }
}

static void lay_out_scene(Board *board)
{
    const World *world = board->game->world;
    const Content *content = world->content;
    const SceneDef *scene = scene_now(world);
    add_solids(board, &scene->terrain);
    for (int32_t i = 0, slot = 0; i < scene->objects.count; i++) {
        const Blueprint *object = &scene->objects.items[i];
        while (slot < world->object_pool->count && world->objects[slot].blueprint != object->index) {
            slot++;
        }
        Piece piece = piece_at(board, "objects", 0, i);
        piece.kind =
            object->prefab == NONE ? NULL : address_entry(&board->arena, content, &prefab_table, object->prefab);
        piece.name = object->traits.name != NONE ? content_id(content, &name_table, object->traits.name)
                     : object->traits.render.sprite != NONE
                         ? content_id(content, &sprite_table, object->traits.render.sprite)
                         : "object";
        piece.id = slot < world->object_pool->count ? object_in_slot(world, slot) : NO_OBJECT;
        piece.anchor = object->traits.position;
        piece.bounds = rect_around(piece.anchor, (Vec2){8, 8});
        ARENA_PUSH(&board->arena, board->pieces, board->piece_count, piece);
    }
    board->extent = scene->extent;
    Stock plain[] = {
        {"object", "An empty object, to add components to", .list = address_member(board->entry, "objects")},
        {"solid", "A box that nothing passes through", .list = address_member(board->entry, "solids")}};
    for (int32_t i = 0; i < COUNT_OF(plain); i++) {
        ARENA_PUSH(&board->arena, board->palette, board->palette_count, plain[i]);
    }
    add_stock(board, &prefab_table, "objects", "prefab");
    layers_add_maps(board, &scene->terrain);
}

Board *board_open(const Content *content, ModeKind mode, int32_t index)
{
    Arena arena = {0};
    Board *board = ARENA_NEW(&arena, Board, 1);
    *board = (Board){.arena = arena, .mode = mode, .game = board_start_game(content, mode, index, GAME_OPTIONS(1))};
    board->entry = address_entry(&board->arena, content, board_table(mode), index);
    if (mode == MODE_SHOOTER) {
        lay_out_wave(board);
    } else if (mode == MODE_SCENE) {
        lay_out_scene(board);
    } else {
        enemies_clear(board->game->world); // they are drawn by chance, so only their places are shown
        world_end_step(board->game->world);
        board->extent = ROOM_BOUNDS;
        layers_add_room(board);
    }
    return board;
}

void board_close(Board *board)
{
    if (board) {
        game_destroy(board->game);
        Arena arena = board->arena;
        arena_free(&arena);
    }
}

const Piece *board_find(const Board *board, int32_t key)
{
    for (int32_t i = 0; i < board->piece_count; i++) {
        if (board->pieces[i].key == key) {
            return &board->pieces[i];
        }
    }
    return NULL;
}

// A new piece's point is written as the one before it has its own.
static bool uses_pairs(const Address *list)
{
    const Node *last = address_count(list) > 0 ? address_item(list, address_count(list) - 1)->node : NULL;
    return node_get(last, "position") && node_get(last, "position")->kind == NODE_LIST;
}

bool board_place(const Board *board, Drafts *drafts, const Stock *stock, Vec2 point, int32_t *key)
{
    Arena *arena = board->entry->arena;
    bool is_solid = strcmp(stock->list->key, "solids") == 0;
    *key = address_count(stock->list) * LISTS + (is_solid || strcmp(stock->list->key, "bonuses") == 0);
    if (is_solid) {
        return write_item(drafts, stock->list,
                          arena_format(arena, "{ \"left\": %s, \"top\": %s, \"width\": %g, \"height\": %g }",
                                       write_number_text(arena, point.x - new_solid.x / 2),
                                       write_number_text(arena, point.y - new_solid.y / 2), (double)new_solid.x,
                                       (double)new_solid.y));
    }
    const char *kind =
        stock->key ? arena_format(arena, "\"%s\": %s, ", stock->key, json_text_quote(arena, stock->name)) : "";
    return write_item(
        drafts, stock->list,
        arena_format(arena, "{ %s\"position\": %s }", kind, write_point_text(arena, point, uses_pairs(stock->list))));
}

bool board_move(Drafts *drafts, const Piece *piece, Vec2 anchor)
{
    if (shape_find(piece->address->field.shape, "position")) {
        return write_point(drafts, address_member(piece->address, "position"), anchor);
    }
    const Address *points = address_member(piece->address, "points");
    bool is_written = points->node || (write_number(drafts, address_member(piece->address, "left"), anchor.x) &&
                                       write_number(drafts, address_member(piece->address, "top"), anchor.y));
    for (int32_t i = 0; i < address_count(points); i++) {
        Vec2 point;
        address_read(address_item(points, i), &point);
        is_written &= write_point(drafts, address_item(points, i), vec_add(point, vec_subtract(anchor, piece->anchor)));
    }
    return is_written;
}
