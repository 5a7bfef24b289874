// Makes random edits. Each must change only what it should, saving must keep them all, and undoing must restore every
// byte.
#include "base/file.h"
#include "base/random.h"
#include "edit/desk.h"
#include "edit/layers.h"
#include "modes/dungeon/dungeon.h"
#include "modes/scene/scene.h"
#include "modes/shooter/shooter.h"

#include <stdlib.h>
#include <string.h>

enum { SEEDS = 2, EDITS = 30 };

static const char tangle[] =
    "\xef\xbb\xbf// Every way of writing things.\r\n"
    "{\r\n"
    "\t'game': {'id': 'sample'}, 'hero': {'sprite': 'hero.png'},\r\n"
    "\t'enemyWeaponConfiguration': {'dart': {'speed': 2}},\r\n"
    "\t'enemyShipsConfiguration': {\r\n"
    "\t\t'raider': {'animatedSprite': 'ships/raider.png', 'Life': 4, 'scale': 2, /* } */ 'weapons': [{'weapon': "
    "'dart'},],},\r\n"
    "\t\t'ace': {'extends': 'raider', 'hitBox': {'offset': [1, 2]}, 'weapons+': [{'weapon': 'dart'}]} // ],\r\n"
    "\t},\r\n"
    "\t'waves': {\r\n"
    "\t\t'1': {'enemies': [ // first\r\n"
    "\t\t\t{'id': 'raider', 'position': {'y': 60, 'X': 1e2}, 'entrance': 'top'} // a comma comes late\r\n"
    "\t\t\t, {'id': 'ace', 'position': [300, /* y */ 120], 'formation': {'count': 3}},\r\n"
    "\t\t]},\r\n"
    "\t\t'2': {'extends': '1', 'enemies+': [{'id': 'ace', 'position': [9, 9]}]},\r\n"
    "\t\t'3': {'extends': '2'},\r\n"
    "\t},\r\n"
    "}";

static const char patch[] = "{'waves': {'1': {'enemies+': [ // more\n{'id': 'ace', 'position': [5, 5]}]}, '3': {}},\n"
                            " 'enemies': {'ace': {'scale': null}}}";

static Random dice;

static int32_t one_of(int32_t count)
{
    return random_int(&dice, 0, count - 1);
}

static bool is_leaf(const Address *address)
{
    FieldKind kind = address->field.kind;
    return kind != FIELD_KIND_STRUCT && kind != FIELD_KIND_LIST && kind != FIELD_KIND_MAP && kind != FIELD_KIND_PARTS;
}

typedef struct {
    const Address **items;
    int32_t count;
} Leaves;

// Collects the values that are set, and the unset values of each struct that is set.
static void gather(Leaves *leaves, const Address *address, const Shape *shape)
{
    if (is_leaf(address)) {
        ARENA_PUSH(&desk.arena, leaves->items, leaves->count, address);
        return;
    }
    FieldKind kind = address->field.kind;
    int32_t count = !address->node              ? 0
                    : kind == FIELD_KIND_STRUCT ? shape->count
                    : kind == FIELD_KIND_LIST   ? address_count(address)
                                                : address->node->count;
    for (int32_t i = 0; i < count; i++) {
        const Field *field = kind == FIELD_KIND_STRUCT ? &shape->fields[i] : NULL;
        if (field && field->kind == FIELD_KIND_EMBED) {
            gather(leaves, address, field->shape);
        } else if (!field || (field->name && field->kind != FIELD_KIND_IGNORED)) {
            const Address *inner = kind == FIELD_KIND_LIST
                                       ? address_item(address, i)
                                       : address_member(address, field ? field->name : address->node->children[i].key);
            gather(leaves, inner, inner->field.shape);
        }
    }
}

static Leaves leaves_of(const Address *address)
{
    Leaves leaves = {0};
    gather(&leaves, address, address->field.shape);
    return leaves;
}

// Returns each value that is set, by its path, as the panel would show it.
static json_t *values_of(const Address *address)
{
    json_t *values = json_object();
    Leaves leaves = leaves_of(address);
    for (int32_t i = 0; i < leaves.count; i++) {
        const Node *node = leaves.items[i]->node;
        if (node) {
            json_object_set_new(values, address_path(leaves.items[i]),
                                node->kind == NODE_NUMBER ? json_real(node->number)
                                : node->kind == NODE_TEXT ? json_string(node->text)
                                                          : json_string(address_text(leaves.items[i])));
        }
    }
    return values;
}

static const char *dumped(json_t *json)
{
    char *text = json_dumps(json, JSON_SORT_KEYS | JSON_INDENT(1));
    const char *copy = formatted("%s", text);
    free(text);
    json_decref(json);
    return copy;
}

// These return whether the edit was accepted, and check the result of an accepted edit.

static bool set_a_number(const Address *object)
{
    const char *entry = formatted("%s", address_path(object->entry));
    Leaves leaves = leaves_of(object);
    if (leaves.count == 0) {
        fail_msg("%s has no fields", address_path(object));
        return false;
    }
    const Address *leaf = leaves.items[one_of(leaves.count)];
    while (leaf->field.kind != FIELD_KIND_INT && leaf->field.kind != FIELD_KIND_FLOAT) {
        leaf = leaves.items[one_of(leaves.count)];
    }
    int32_t number = random_int(&dice, 1, 9);
    json_t *values = values_of(object->entry);
    json_object_set_new(values, address_path(leaf), json_real(number));
    const char *expected = dumped(values);
    const char *refusal = desk_commit(write_value(&desk.drafts, leaf, formatted("%d", number)));
    if (refusal) {
        assert_null(strstr(refusal, "syntax"));
        assert_null(strstr(refusal, "duplicate"));
    } else {
        assert_string_equal(dumped(values_of(address_at(entry))), expected);
    }
    return !refusal;
}

// Returns a line for each item of the board's lists, except for the item with the given key.
static const char *listing(const Board *board, int32_t without)
{
    const char *text = "";
    for (int32_t i = 0; i < board->piece_count; i++) {
        const Piece *piece = &board->pieces[i];
        if (piece->key != without) {
            text = formatted("%s%s %g %g\n", text, piece->name, (double)piece->anchor.x, (double)piece->anchor.y);
        }
    }
    return text;
}

static bool change_a_piece(const Mode *mode, const char *id)
{
    const Board *board = desk_board(mode, id);
    const Piece *piece = &board->pieces[one_of(board->piece_count)];
    Vec2 point = {(float)random_int(&dice, 1, 1200) / 4, 0};
    point.y = (float)random_int(&dice, 1, 200);
    int32_t choice = one_of(board->pieces[0].key == board->pieces[board->piece_count - 1].key ? 2 : 3);
    int32_t key = choice == 0 ? NONE : piece->key;
    const char *others = listing(board, key);
    const PaletteItem *item = &board->palette[one_of(board->palette_count)];
    bool is_centred = choice == 0 && strcmp(item->list->key, "solids") == 0;
    const char *refusal = desk_commit(choice == 0   ? board_place(board, &desk.drafts, item, point, &key)
                                      : choice == 1 ? board_move(&desk.drafts, piece, point)
                                                    : write_removal(&desk.drafts, piece->address));
    if (refusal) {
        assert_int_equal(choice, 2); // a wave needs an enemy
        assert_null(strstr(refusal, "syntax"));
        return false;
    }
    board = desk_board(mode, id);
    assert_string_equal(listing(board, choice == 2 ? NONE : key), others);
    if (choice != 2) {
        piece = board_find(board, key);
        Vec2 found = is_centred ? rect_centre(piece->bounds) : piece->anchor;
        assert_memory_equal(&found, &point, sizeof point);
    }
    return true;
}

static bool paint_a_cell(const Board *board)
{
    const Layer *layer = board->layers;
    Cell cell = {one_of(layer->columns), 0};
    cell.row = one_of(layer->row_count);
    const char *character = layer->brushes[one_of(layer->brush_count)].character;
    const char *entry = formatted("%s", address_path(board->entry));
    const Address *row = address_item(layer->rows, cell.row);
    char *painted = formatted("%s", row->node->text);
    painted[cell.column] = character[0];
    json_t *values = values_of(board->entry);
    json_object_set_new(values, address_path(row), json_string(painted));
    const char *expected = dumped(values);
    const char *refusal = desk_commit(layer_paint(layer, &desk.drafts, &cell, 1, character));
    if (!refusal) {
        assert_string_equal(dumped(values_of(address_at(entry))), expected);
    }
    return !refusal;
}

static bool edit_at_random(const Mode *mode)
{
    int32_t boards = board_count(desk.content, mode);
    const char *id = formatted("%s", content_id(desk.content, board_table(desk.content, mode), one_of(boards)));
    const Board *board = desk_board(mode, id);
    int32_t choice = one_of(5);
    drafts_begin(&desk.drafts);
    if (board->piece_count == 0 || (choice == 0 && board->layer_count > 0)) {
        return paint_a_cell(board);
    }
    const Piece *piece = &board->pieces[one_of(board->piece_count)];
    return choice < 3 ? change_a_piece(mode, id)
                      : set_a_number(choice == 3 && piece->kind ? piece->kind : piece->address);
}

static const char *all_values(void)
{
    static const char *const tables[] = {"waves", "enemies", "bonusShips", "scenes", "prefabs", "rooms"};
    json_t *values = json_object();
    for (int32_t t = 0; t < desk.content->schema.table_count; t++) {
        const TableType *table = desk.content->schema.tables[t];
        for (int32_t n = 0; n < COUNT_OF(tables); n++) {
            for (int32_t i = 0; strcmp(table->name, tables[n]) == 0 && i < content_count(desk.content, table); i++) {
                json_object_update_new(values, values_of(address_entry(&desk.arena, desk.content, table, i)));
            }
        }
    }
    return dumped(values);
}

static const char *copy_of(const char *folder)
{
    const char *copy = scratch_folder();
    assert_int_equal(RUN("cp", "-r", formatted("%s/.", folder), copy).status, 0);
    return copy;
}

static int32_t count_of(const char *text, const char *part)
{
    int32_t count = 0;
    for (text = strstr(text, part); text; text = strstr(text + 1, part)) {
        count++;
    }
    return count;
}

static void assert_layout_is_kept(const Draft *draft)
{
    assert_int_equal(draft->text[0], draft->saved[0]);
    assert_int_equal(count_of(draft->text, "// "), count_of(draft->saved, "// "));
    assert_int_equal(count_of(draft->text, "\r\n"), strchr(draft->saved, '\r') ? count_of(draft->text, "\n") : 0);
}

static void try_seed(const Mode *mode, const char *pack, const char *mod)
{
    const char *original = mod ? mod : pack;
    const char *edited = copy_of(original);
    const char *folders[] = {mod ? pack : edited, mod ? edited : NULL, NULL};
    desk_open(folders);
    int32_t accepted = 0;
    for (int32_t i = 0; i < SWEEP(10, EDITS); i++) {
        accepted += edit_at_random(mode);
    }
    assert_true(accepted > SWEEP(10, EDITS) / 3);
    for (int32_t i = 0; i < desk.drafts.count; i++) {
        assert_contains(desk.drafts.items[i].path, edited);
        assert_layout_is_kept(&desk.drafts.items[i]);
    }
    const char *shown = all_values();
    assert_null(drafts_save(&desk.drafts, &desk.arena));
    assert_int_equal(drafts_unsaved(&desk.drafts), 0); // so the next load reads only files
    assert_null(desk_load());
    assert_string_equal(all_values(), shown);

    while (drafts_undo(&desk.drafts)) {
    }
    assert_null(drafts_save(&desk.drafts, &desk.arena));
    const char *spare = formatted("%s/content/edits.json", edited); // once saved it stays, though empty
    assert_true(file_kind(spare, NULL) == FILE_MISSING || strcmp(read_text(spare), "{\n}\n") == 0);
    assert_int_equal(RUN("diff", "-r", "-x", "edits.json", original, edited).status, 0);
    while (drafts_redo(&desk.drafts)) {
    }
    assert_null(desk_load());
    assert_string_equal(all_values(), shown);
}

static void try_pack(const Mode *mode, const char *pack, const char *mod_json)
{
    const char *mod = packs_mod(mod_json).folder;
    for (uint64_t seed = 0; seed < SWEEP(1, SEEDS); seed++) {
        dice = random_stream(seed, "edits");
        try_seed(mode, pack, NULL);
        try_seed(mode, pack, mod);
    }
}

TEST(waves_in_every_way_of_writing)
{
    try_pack(&shooter_mode, packs_create(tangle).folder, patch);
}

TEST(the_shooters_waves)
{
    try_pack(&shooter_mode, TEST_HOME "/starters/shooter", "{}");
}

TEST(the_platformers_scene)
{
    try_pack(&scene_mode, TEST_HOME "/starters/platformer", "// Ours.\n{'scenes': {}}");
}

TEST(the_dungeons_rooms)
{
    try_pack(&dungeon_mode, TEST_HOME "/starters/dungeon", "{}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DESK_TEST(waves_in_every_way_of_writing),
        DESK_TEST(the_shooters_waves),
        DESK_TEST(the_platformers_scene),
        DESK_TEST(the_dungeons_rooms),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
