// Opens a board through its mode's BoardType, and places and moves the pieces on it.
#include "edit/board.h"

#include "edit/writing.h"

#include <string.h>

extern const ModePart built_in_board_types[];

static const Vec2 new_solid = {96, 32};

void board_type_register(Schema *schema, const Mode *mode, const BoardType *type)
{
    assert(!type->lists[BOARD_MAX_LISTS] && (!type->table || type->choose_start));
    mode_add_part(schema, mode, built_in_board_types, type);
}

const BoardType *board_type(const Content *content, const Mode *mode)
{
    static const BoardType plain = {0};
    const BoardType *type = mode_find_part(&content->schema, mode, built_in_board_types);
    return type ? type : &plain;
}

const TableType *board_table(const Content *content, const Mode *mode)
{
    const TableType *table = board_type(content, mode)->table;
    return table ? table : mode->places;
}

int32_t board_count(const Content *content, const Mode *mode)
{
    return mode->first_place(content) == NONE ? 0 : content_count(content, board_table(content, mode));
}

int32_t board_at_rank(const Content *content, const Mode *mode, int32_t rank)
{
    assert(rank >= 0 && rank < board_count(content, mode));
    const BoardType *type = board_type(content, mode);
    return type->at_rank ? type->at_rank(content, rank) : rank;
}

int32_t board_index(const Content *content, const Mode *mode, const char *id)
{
    return board_count(content, mode) > 0 ? content_find(content, board_table(content, mode), id) : NONE;
}

Game *board_start_game(const Content *content, const Mode *mode, int32_t index, GameOptions options)
{
    assert(index >= 0 && index < board_count(content, mode));
    const BoardType *type = board_type(content, mode);
    options.place = options.mode == mode_index(content, mode) ? options.place : NONE;
    options.mode = mode_index(content, mode);
    options.depth = 0;
    options.duel.enemy = NONE;
    if (type->choose_start) {
        type->choose_start(content, index, &options);
    } else {
        options.place = index;
    }
    Game *game = game_create(content, options);
    if (type->adjust) {
        type->adjust(game->world, index);
    }
    game_settle(game);
    game_mark_practice(game);
    return game;
}

const Frame *board_sprite_picture(const Content *content, int32_t sprite, int32_t frame)
{
    const SpriteDef *def = sprite == NONE ? NULL : sprite_get(content, sprite);
    return def ? &def->frames.items[frame % def->frames.count] : NULL;
}

const Frame *board_blueprint_picture(const Content *content, const Blueprint *blueprint)
{
    const Render *render = &blueprint->traits.render;
    const Frame *picture = board_sprite_picture(content, render->sprite, render->frame == NONE ? 0 : render->frame);
    for (int32_t i = 0; i < blueprint->children.count && !picture; i++) {
        picture = board_blueprint_picture(content, &blueprint->children.items[i]);
    }
    return picture;
}

static bool is_on_board(const Board *board, const Address *kind)
{
    bool is_on = false;
    for (int32_t i = 0; i < board->piece_count; i++) {
        is_on |= board->pieces[i].kind && board->pieces[i].kind->node == kind->node;
    }
    return is_on;
}

static bool is_for_other_mode(const Board *board, const Blueprint *blueprint)
{
    const Content *content = board->entry->content;
    bool is_foreign = false;
    for (int32_t i = 0; i < mode_count(content); i++) {
        const BoardType *other = board_type(content, mode_get(content, i));
        is_foreign |=
            other != board->type && other->own_component && blueprint_settings(blueprint, other->own_component);
    }
    return is_foreign;
}

void board_add_palette(Board *board, const TableType *table, int32_t list, const char *key)
{
    const Content *content = board->entry->content;
    const Address *address = address_member(board->entry, board->type->lists[list]);
    for (int32_t i = 0; i < content_count(content, table); i++) {
        const Address *entry = address_entry(&board->arena, content, table, i);
        const Blueprint *blueprint = address_blueprint(entry);
        assert(blueprint && "the table's entries are not objects");
        const char *hint = arena_format(&board->arena, "The %s %s", table->noun, entry->key);
        const Frame *picture = board_blueprint_picture(content, blueprint);
        PaletteItem item = {entry->key, hint, picture, PALETTE_USUAL, .list = address, .key = key};
        if ((content->mod_count > 0 && address_is_own(entry)) || is_on_board(board, entry)) {
            item.rank = PALETTE_FOREMOST;
        } else if (!item.picture || is_for_other_mode(board, blueprint)) {
            item.rank = PALETTE_UNLIKELY;
        }
        ARENA_PUSH(&board->arena, board->palette, board->palette_count, item);
    }
}

static int32_t piece_key(int32_t list, int32_t index)
{
    assert(list >= 0 && list < BOARD_MAX_LISTS);
    return index * BOARD_MAX_LISTS + list;
}

Piece board_new_piece(const Board *board, int32_t list, int32_t index)
{
    return (Piece){.address = address_item(address_member(board->entry, board->type->lists[list]), index),
                   .key = piece_key(list, index)};
}

Board *board_open(const Content *content, const Mode *mode, int32_t index)
{
    Arena arena = {0};
    Board *board = ARENA_NEW(&arena, Board, 1);
    *board = (Board){arena, mode, board_type(content, mode),
                     .game = board_start_game(content, mode, index, GAME_OPTIONS(1))};
    board->entry = address_entry(&board->arena, content, board_table(content, mode), index);
    board->extent = board->game->world->areas[AREA_FIELD];
    if (board->type->lay_out) {
        board->type->lay_out(board);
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

// A new piece's position is written in the same form as the last piece's: as a pair, or as an object.
static bool uses_pairs(const Address *list)
{
    const Node *last = address_count(list) > 0 ? address_item(list, address_count(list) - 1)->node : NULL;
    return node_get(last, "position") && node_get(last, "position")->kind == NODE_LIST;
}

bool board_place(const Board *board, Drafts *drafts, const PaletteItem *item, Vec2 point, int32_t *key)
{
    Arena *arena = board->entry->arena;
    int32_t list = 0;
    while (strcmp(board->type->lists[list], item->list->key) != 0) {
        list++;
    }
    *key = piece_key(list, address_count(item->list));
    if (!shape_find(item->list->field.shape, "position")) {
        return write_item(drafts, item->list,
                          arena_format(arena, "{ \"left\": %s, \"top\": %s, \"width\": %g, \"height\": %g }",
                                       write_number_text(arena, point.x - new_solid.x / 2),
                                       write_number_text(arena, point.y - new_solid.y / 2), (double)new_solid.x,
                                       (double)new_solid.y));
    }
    const char *kind = item->key ? arena_format(arena, "\"%s\": %s, ", item->key, source_quote(arena, item->name)) : "";
    return write_item(
        drafts, item->list,
        arena_format(arena, "{ %s\"position\": %s }", kind, write_point_text(arena, point, uses_pairs(item->list))));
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
