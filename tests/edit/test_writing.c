// Tests where an edit goes, and how little it changes there.
#include "base/file.h"
#include "edit/desk.h"
#include "edit/typing.h"
#include "modes/shooter/shooter.h"
#include "world/transform.h"

#include <string.h>

static const char rules[] =
    "{'game': {'id': 'sample'}, 'hero': {'sprite': 'hero.png'}, 'enemyWeapons': {'dart': {'speed': 2}}}";

static const char waves[] =
    "// The waves.\n"
    "{\n"
    "  'enemyShipsConfiguration': {\n"
    "    'raider': { 'animatedSprite': 'ships/raider.png', 'LIFE': 40, 'scale': 2,\n"
    "                'weapons': [{ 'weapon': 'dart' }] },\n"
    "    'ace': { 'extends': 'raider' }\n"
    "  },\n"
    "  'waves': {\n"
    "    '1': {\n"
    "      'enemies': [\n"
    "        { 'position': { 'y': 6e1, 'x': 100.0 }, 'id': 'raider' }, // the leader\n"
    "        { 'id': 'ace', 'position': [300, 120], 'formation': { 'count': 3, 'spacing': 50 } }\n"
    "      ]\n"
    "    },\n"
    "    '2': { 'extends': '1' }\n"
    "  }\n"
    "}\n";

static const char *pack;

static void open_pack(const char *json, const char *mod)
{
    pack = packs_create(rules).folder;
    packs_write(pack, "content/waves.json", json);
    DESK_OPEN(pack, mod);
}

#define assert_waves_with(from, to) assert_saved_with(pack, "waves.json", waves, from, to)

static void move(const char *wave, int32_t piece, Vec2 to)
{
    EDIT(board_move(&desk.drafts, &desk_board(&shooter_mode, wave)->pieces[piece], to));
}

static void place_ace(const char *wave, Vec2 at)
{
    const Board *board = desk_board(&shooter_mode, wave);
    int32_t key = NONE;
    assert_string_equal(board->palette[0].name, "ace");
    EDIT(board_place(board, &desk.drafts, &board->palette[0], at, &key));
    assert_float_equal(board_find(desk_board(&shooter_mode, wave), key)->anchor.x, at.x, 0);
}

static void remove_at(const char *path)
{
    EDIT(write_removal(&desk.drafts, address_at(path)));
}

TEST(a_move_along_one_axis_rewrites_one_number)
{
    open_pack(waves, NULL);
    move("1", 0, (Vec2){128.5F, 60});
    assert_waves_with("100.0", "128.5");
    assert_string_equal(desk_saved(pack, "game.json"), quoted(rules));
}

TEST(moving_a_member_of_a_formation_moves_the_formation)
{
    open_pack(waves, NULL);
    assert_int_equal(desk_board(&shooter_mode, "1")->piece_count, 4);
    move("1", 3, (Vec2){320, 140});
    assert_waves_with("[300, 120]", "[320, 140]");
    const Board *board = desk_board(&shooter_mode, "1");
    for (int32_t i = 1; i < 4; i++) {
        assert_float_equal(transform_world(board->game->world, board->pieces[i].id)->position.x, 220 + 50 * (float)i,
                           0);
    }
}

TEST(aliases_and_letter_case_stay_as_they_are_written)
{
    open_pack(waves, NULL);
    SET("enemies.raider.sprite", "'hero.png'");
    SET("enemies.raider.life", "7");
    assert_waves_with("'ships/raider.png', 'LIFE': 40", "'hero.png', 'LIFE': 7");
}

TEST(a_lone_value_is_written_out_when_a_part_of_it_changes)
{
    open_pack(waves, NULL);
    SET("enemies.raider.scale.y", "3");
    assert_waves_with("'scale': 2", "'scale': { 'x': 2, 'y': 3 }");
}

TEST(a_new_piece_is_written_like_the_one_before_it)
{
    open_pack(waves, NULL);
    place_ace("1", (Vec2){40, 48});
    assert_waves_with("50 } }\n", "50 } },\n        { 'id': 'ace', 'position': [40, 48] }\n");
}

TEST(an_inherited_value_gets_an_override_and_removing_that_brings_it_back)
{
    open_pack(waves, NULL);
    assert_false(address_is_own(address_at("enemies.ace.life")));
    SET("enemies.ace.life", "9");
    assert_waves_with("'extends': 'raider'", "'extends': 'raider', 'life': 9");
    remove_at("enemies.ace.life");
    assert_string_equal(desk_saved(pack, "waves.json"), quoted(waves));
    remove_at("enemies.ace.life");
    assert_waves_with("'extends': 'raider'", "'extends': 'raider', 'life': null");
}

TEST(changing_an_inherited_item_copies_its_list_and_adding_one_appends)
{
    open_pack(waves, NULL);
    SET("enemies.ace.weapons[0].position.x", "5");
    assert_waves_with("'extends': 'raider'",
                      "'extends': 'raider', 'weapons': [\n      { 'weapon': 'dart', 'position': { 'x': 5 } }\n    ]");
    open_pack(waves, NULL);
    place_ace("2", (Vec2){40, 48});
    assert_waves_with("'extends': '1'",
                      "'extends': '1', 'enemies+': [\n      { 'id': 'ace', 'position': [40, 48] }\n    ]");
}

static const char appending[] = "{\n"
                                "\t'waves': { '1': {\n"
                                "\t\t'enemies+': [ // ours\n"
                                "\t\t\t{ 'id': 'ace', 'position': [10, 20] }, // the straggler\n"
                                "\t\t],\n"
                                "\t\t'title': 'Ours'\n"
                                "\t} }\n"
                                "}\n";

TEST(an_appended_item_is_changed_where_it_stands)
{
    const char *mod = packs_mod(appending).folder;
    open_pack(waves, mod);
    move("1", 4, (Vec2){30, 20});
    place_ace("1", (Vec2){40, 48});
    assert_saved_with(mod, "mod.json", appending, "[10, 20] }, // the straggler\n",
                      "[30, 20] }, // the straggler\n\t\t\t{ 'id': 'ace', 'position': [40, 48] },\n");
}

TEST(an_appending_list_becomes_a_whole_one_and_keeps_its_place_and_comments)
{
    const char *mod = packs_mod(appending).folder;
    open_pack(waves, mod);
    move("1", 0, (Vec2){104, 64});
    assert_saved_with(mod, "mod.json", appending, "'enemies+': [ // ours\n",
                      "'enemies': [ // ours\n"
                      "\t\t\t{ 'position': { 'y': 64, 'x': 104 }, 'id': 'raider' },\n"
                      "\t\t\t{ 'id': 'ace', 'position': [300, 120], 'formation': { 'count': 3, 'spacing': 50 } },\n");
    assert_string_equal(desk_saved(pack, "waves.json"), quoted(waves));
}

TEST(a_list_and_what_its_own_entry_appends_to_it_are_both_changed_in_place)
{
    const char *both =
        packs_edit(waves, "      ]\n", "      ],\n      'enemies+': [{ 'id': 'ace', 'position': [1, 2] }]\n");
    open_pack(both, NULL);
    move("1", 0, (Vec2){104, 60});
    move("1", 4, (Vec2){3, 2});
    assert_saved_with(pack, "waves.json", packs_edit(both, "100.0", "104"), "[1, 2]", "[3, 2]");
}

TEST(changes_go_into_the_last_mod_beside_its_others_of_that_table)
{
    static const char lower[] = "{ 'enemies': { 'raider': { 'life': 50 } } }";
    static const char upper[] = "{\n  'enemyShipsConfiguration': {\n    'ace': { 'life': 2 }\n  }\n}\n";
    const char *first = packs_mod(lower).folder;
    const char *last = packs_mod(upper).folder;
    open_pack(waves, NULL);
    DESK_OPEN(pack, first, last);
    SET("enemies.raider.life", "60");
    assert_saved_with(last, "mod.json", upper, "2 }\n", "2 },\n    'raider': {\n      'life': 60\n    }\n");
    assert_string_equal(desk_saved(first, "mod.json"), quoted(lower));
    assert_string_equal(desk_saved(pack, "waves.json"), quoted(waves));
}

TEST(a_mod_with_no_file_for_the_table_gets_one_when_it_is_saved)
{
    const char *mod = scratch_folder();
    packs_write(mod, "mod.json", "{'name': 'Bare'}");
    open_pack(waves, mod);
    SET("enemies.raider.life", "60");
    SET("waves.1.title", "'One'");
    assert_int_equal(file_kind(formatted("%s/content", mod), NULL), FILE_MISSING);
    assert_string_equal(desk_saved(mod, "edits.json"),
                        quoted("{\n  'enemies': {\n    'raider': {\n      'life': 60\n    }\n  },\n"
                               "  'waves': {\n    '1': {\n      'title': 'One'\n    }\n  }\n}\n"));
}

TEST(an_edits_file_of_only_comments_keeps_them)
{
    const char *mod = scratch_folder();
    packs_write(mod, "content/edits.json", "// Later.\r\n");
    open_pack(waves, mod);
    SET("waves.1.delay", "5");
    assert_string_equal(
        desk_saved(mod, "edits.json"),
        quoted("// Later.\r\n{\r\n  'waves': {\r\n    '1': {\r\n      'delay': 5\r\n    }\r\n  }\r\n}\r\n"));
}

static const char *for_windows(const char *text)
{
    return formatted("\xef\xbb\xbf%s", packs_edit(packs_edit(text, "\n", "\r\n"), "  ", "\t"));
}

TEST(a_byte_order_mark_tabs_and_crlf_survive)
{
    open_pack(for_windows(waves), NULL);
    move("1", 0, (Vec2){104, 60});
    place_ace("1", (Vec2){40, 48});
    const char *moved = packs_edit(waves, "100.0", "104");
    assert_string_equal(
        desk_saved(pack, "waves.json"),
        quoted(for_windows(packs_edit(moved, "50 } }\n", "50 } },\n        { 'id': 'ace', 'position': [40, 48] }\n"))));
}

// Returns the lines that differ, without their spaces.
static const char *laseroids_changes(const char *file)
{
    const char *name = formatted("data/%s-configuration.json", file);
    Outcome diff =
        RUN("diff", "--old-line-format=-%L", "--new-line-format=+%L",
            "--unchanged-line-format=", formatted("%s/%s", laseroid_or_skip(), name), formatted("%s/%s", pack, name));
    return packs_edit(diff.out, " ", "");
}

TEST(laseroids_own_files_change_by_one_number_each)
{
    pack = scratch_folder();
    assert_int_equal(RUN("cp", "-r", "--no-preserve=mode", formatted("%s/.", laseroid_or_skip()), pack).status, 0);
    DESK_OPEN(pack);
    move("1", 0, (Vec2){216, 95});
    SET("enemies.alien1.life", "77");
    assert_null(drafts_save(&desk.drafts, &desk.arena));
    assert_string_equal(laseroids_changes("enemy"), quoted("-'life':2,\n+'life':77,\n"));
    assert_string_equal(laseroids_changes("levels"), quoted("-'x':205,\r\n+'x':216,\r\n"));
}

TEST(what_is_typed_needs_no_quotes_or_brackets_and_stays_text)
{
    open_pack(waves, NULL);
    static const char *const cases[][3] = {
        {"waves.1.title", "12", "\"12\""},
        {"waves.1.title", "\", \"x\": %s\\", "\"\\\", \\\"x\\\": %s\\\\\""},
        {"waves.1.delay", "12", "12"},
        {"waves.1.delay", "1, \"demo\": true", "\"1, \\\"demo\\\": true\""},
        {"waves.1.enemies[0].position", "3, 4", "[3, 4]"},
        {"enemies.ace.weapons", "dart", "[{ \"weapon\": \"dart\" }]"},
        {"enemies.ace.tags", " red ,, big one", "[\"red\", \"big one\"]"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(typing_read(address_at(cases[i][0]), cases[i][1]), cases[i][2]);
    }
    assert_string_equal(typing_show(address_at("waves.1.enemies[0].position")), "100, 60");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DESK_TEST(a_move_along_one_axis_rewrites_one_number),
        DESK_TEST(moving_a_member_of_a_formation_moves_the_formation),
        DESK_TEST(aliases_and_letter_case_stay_as_they_are_written),
        DESK_TEST(a_lone_value_is_written_out_when_a_part_of_it_changes),
        DESK_TEST(a_new_piece_is_written_like_the_one_before_it),
        DESK_TEST(an_inherited_value_gets_an_override_and_removing_that_brings_it_back),
        DESK_TEST(changing_an_inherited_item_copies_its_list_and_adding_one_appends),
        DESK_TEST(an_appended_item_is_changed_where_it_stands),
        DESK_TEST(an_appending_list_becomes_a_whole_one_and_keeps_its_place_and_comments),
        DESK_TEST(a_list_and_what_its_own_entry_appends_to_it_are_both_changed_in_place),
        DESK_TEST(changes_go_into_the_last_mod_beside_its_others_of_that_table),
        DESK_TEST(a_mod_with_no_file_for_the_table_gets_one_when_it_is_saved),
        DESK_TEST(an_edits_file_of_only_comments_keeps_them),
        DESK_TEST(a_byte_order_mark_tabs_and_crlf_survive),
        DESK_TEST(laseroids_own_files_change_by_one_number_each),
        DESK_TEST(what_is_typed_needs_no_quotes_or_brackets_and_stays_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
