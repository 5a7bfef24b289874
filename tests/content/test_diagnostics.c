// Tests how problems are worded, placed and counted.
#include "support/packs.h"

#include <string.h>
#include <unistd.h>

TEST(a_diagnostic_is_laid_out_as_a_compiler_would)
{
    TestPack pack = packs_edited("'horizontalFast',", "'horizontalFats',");
    assert_string_equal(packs_printed(LOAD(pack.folder)),
                        formatted("%s/content/game.json:17:19: error: no movement is named \"horizontalFats\"; did you "
                                  "mean \"horizontalFast\"? [unknown-name]\n"
                                  "   17 |       \"movement\": \"horizontalFats\",\n"
                                  "      |                   ^~~~~~~~~~~~~~~~\n",
                                  pack.folder));
}

TEST(the_mark_lines_up_under_tabs_and_other_scripts)
{
    TestPack pack = packs_edited("      'life': 40", "\t/*é*/\t'life': -1");
    assert_contains(packs_printed(LOAD(pack.folder)), "   16 | \t/*é*/\t\"life\": -1,\n      | \t     \t        ^~\n");
}

TEST(only_the_part_of_a_long_line_around_the_problem_is_shown)
{
    TestPack pack = packs_create(packs_edit(packs_edit(packs_sample, "\n", " "), "'life': 40", "'life': @-1"));
    const Loaded *loaded = LOAD(pack.folder);
    assert_problems(loaded, AN_ERROR("out-of-range", pack.mark, NULL, NULL));
    const Diagnostic *diagnostic = loaded->diagnostics.items;
    assert_int_equal(strlen(diagnostic->excerpt), 140);
    assert_memory_equal(diagnostic->excerpt + diagnostic->mark_start, "-1,", 3);
}

TEST(control_characters_from_a_file_are_not_printed)
{
    const char *printed = packs_printed(LOAD(packs_edited("'life': 40", "/* \x1b */ 'a\\u001b\\nb': 1").folder));
    assert_contains(printed, "unknown key \"a??b\"");
    assert_null(strchr(printed, '\x1b'));
}

TEST(every_problem_is_reported_in_one_run_in_the_order_of_the_files)
{
    TestPack pack = packs_edited("'life': 40", "'life': @0");
    const char *syntax = packs_write(pack.folder, "content/a.json", "{'strings': {'x' @1}}");
    const char *name = packs_write(pack.folder, "content/b.json", "{'waves': {'2': {'level': @'nowhere'}}}");
    const char *key = packs_write(pack.folder, "content/c.json", "{'waves': {'3': {'enemies': [@{'id': 'raider'}]}}}");
    const char *table = packs_write(pack.folder, "content/d.json", "{@'rules': {}}");
    const char *image = write_text(pack.folder, "images/x.png", "not an image");
    assert_problems(
        LOAD(pack.folder), AN_ERROR("syntax", syntax, "", NULL), AN_ERROR("unknown-name", name, "waves.2.level", NULL),
        AN_ERROR("missing-key", key, "waves.3.enemies[0]", "\"position\""),
        A_WARNING("unknown-table", table, "rules", NULL),
        AN_ERROR("out-of-range", pack.mark, "enemies.raider.life", NULL), AN_ERROR("bad-image", image, "", NULL));
}

TEST(one_unknown_name_in_many_places_is_one_error)
{
    TestPack pack = packs_create(packs_sample);
    const char *mark = packs_write(pack.folder, "content/more.json",
                                   "{'waves': {'2': {'level': @'x'}, '3': {'level': 'x'}, '4': {'level': 'x'}}}");
    assert_problems(LOAD(pack.folder), AN_ERROR("unknown-name", mark, NULL, "(also in 2 other places)"));
}

TEST(the_names_that_a_broken_file_defines_are_not_reported_too)
{
    TestPack pack = packs_edited("'id': 'raider'", "'id': 'brute'");
    const char *mark = packs_write(pack.folder, "content/more.json", "{'enemies': {'brute': {'life' @9}}}");
    assert_problems(LOAD(pack.folder), AN_ERROR("syntax", mark, NULL, NULL));
}

TEST(a_mod_over_a_broken_file_is_not_blamed_for_what_it_leaves_out)
{
    TestPack pack = packs_edited("'life': 40", "'life' @40");
    TestPack mod = packs_mod("{'enemyWeapons': {'dart': {'speed': {'max': 9}}}}");
    assert_problems(LOAD(pack.folder, mod.folder), AN_ERROR("syntax", pack.mark, NULL, NULL));
}

TEST(a_dangling_link_is_one_error)
{
    TestPack pack = packs_edited("'id': 'raider'", "'id': 'brute'");
    const char *link = formatted("%s/content/more.json", pack.folder);
    assert_int_equal(symlink("gone.json", link), 0);
    assert_problems(LOAD(pack.folder), AN_ERROR("unreadable", link, "", NULL));
}

TEST(an_entry_with_an_error_is_still_a_known_name)
{
    TestPack pack = packs_edited("'file': 'zap.wav'", "'extends': @'nothing'");
    assert_problems(LOAD(pack.folder), AN_ERROR("unknown-name", pack.mark, "sounds.zap.extends", NULL));
    pack = packs_edited("{ 'speed': 8, 'intensity': 10, 'sound': 'zap' }", "@[]");
    assert_problems(LOAD(pack.folder), AN_ERROR("wrong-type", pack.mark, "heroWeapons.gun", NULL));
}

TEST(a_broken_wave_does_not_make_its_level_look_unused)
{
    TestPack pack = packs_edited("'waves': {", "'levels': { 'belt': {} }, 'waves': { '2': { 'delay': @-1 },");
    assert_problems(LOAD(pack.folder), AN_ERROR("out-of-range", pack.mark, NULL, NULL));
}

TEST(an_id_defined_twice_in_one_file_names_both_places)
{
    TestPack pack = packs_edited("    }\n  },\n  'waves'", "    },\n @'raider': {} },\n  'waves'");
    assert_problems(LOAD(pack.folder), AN_ERROR("duplicate-key", pack.mark, "enemies.raider",
                                                formatted("first at %s/content/game.json:14:5", pack.folder)));
    pack = packs_edited("'waves'", "'enemyShipsConfiguration': { @'raider': {} }, 'waves'");
    assert_problems(LOAD(pack.folder), AN_ERROR("duplicate", pack.mark, NULL, "content/game.json:14:5"));
}

TEST(an_id_defined_in_two_files_names_both_places)
{
    TestPack pack = packs_create(packs_sample);
    const char *first = packs_write(pack.folder, "content/a.json", "{'enemies': {\n  @'raider': {}}}");
    assert_problems(LOAD(pack.folder), AN_ERROR("duplicate", formatted("%s:14:5", pack.mark), "enemies.raider",
                                                formatted("first at %s", first)));
}

TEST(a_folder_that_is_no_pack_is_one_error)
{
    const char *empty = scratch_folder();
    const char *absent = formatted("%s/absent", empty);
    TestPack pack = packs_create(packs_sample);
    assert_problems(LOAD(empty), AN_ERROR("not-a-pack", empty, "", "has no content/"));
    assert_problems(LOAD(absent), AN_ERROR("not-a-pack", absent, "", "No such file"));
    assert_problems(LOAD(pack.folder, pack.mark), AN_ERROR("not-a-pack", pack.mark, "", "Not a directory"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_diagnostic_is_laid_out_as_a_compiler_would),
        cmocka_unit_test(the_mark_lines_up_under_tabs_and_other_scripts),
        cmocka_unit_test(only_the_part_of_a_long_line_around_the_problem_is_shown),
        cmocka_unit_test(control_characters_from_a_file_are_not_printed),
        cmocka_unit_test(every_problem_is_reported_in_one_run_in_the_order_of_the_files),
        cmocka_unit_test(one_unknown_name_in_many_places_is_one_error),
        cmocka_unit_test(the_names_that_a_broken_file_defines_are_not_reported_too),
        cmocka_unit_test(a_mod_over_a_broken_file_is_not_blamed_for_what_it_leaves_out),
        cmocka_unit_test(a_dangling_link_is_one_error),
        cmocka_unit_test(an_entry_with_an_error_is_still_a_known_name),
        cmocka_unit_test(a_broken_wave_does_not_make_its_level_look_unused),
        cmocka_unit_test(an_id_defined_twice_in_one_file_names_both_places),
        cmocka_unit_test(an_id_defined_in_two_files_names_both_places),
        cmocka_unit_test(a_folder_that_is_no_pack_is_one_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
