// Tests tables over many files, mods and `extends`. Each result is compared with the same game written out by hand.
#include "content/load.h"
#include "look/sounds.h"
#include "modes/shooter/waves.h"
#include "support/packs.h"

#include <string.h>

static const char *sample(void)
{
    static const char *folder;
    folder = folder ? folder : packs_create(packs_sample).folder;
    return folder;
}

// The sample with `mod` over it must play as the sample with an edit does.
static void assert_mod_is_edit(const char *mod, const char *from, const char *to)
{
    uint64_t unchanged = packs_hash(LOAD(sample()));
    uint64_t edited = packs_hash(LOAD(packs_edited(from, to).folder));
    assert_int_not_equal(edited, unchanged);
    assert_int_equal(packs_hash(LOAD(sample(), packs_mod(mod).folder)), edited);
}

static const EnemyDef *enemy(const Loaded *loaded, const char *id)
{
    const Content *content = packs_content(loaded);
    return content_entry(content, &enemy_table, content_find(content, &enemy_table, id));
}

static const Loaded *with_enemies(const char *entries)
{
    return LOAD(sample(), packs_mod(formatted("{'enemies': {%s}}", entries)).folder);
}

TEST(a_table_may_be_spread_over_files_of_any_name)
{
    uint64_t whole = packs_hash(LOAD(sample()));
    TestPack pack = packs_edited(", 'life': 35", "");
    packs_write(pack.folder, "data/deep/waves.json", "{'hero': {'life': 35}}");
    const Loaded *loaded = LOAD(pack.folder);
    assert_clean(loaded);
    assert_int_equal(packs_hash(loaded), whole);
}

TEST(each_table_is_read_under_its_other_name_too)
{
    static const char *const names[][2] = {
        {"heroWeapons", "playerWeaponConfiguration"}, {"ladder", "playerLevelWeapons"},
        {"enemyWeapons", "enemyWeaponConfiguration"}, {"movements", "enemyMovementConfiguration"},
        {"enemies", "enemyShipsConfiguration"},       {"bonusShips", "bonusShipsConfiguration"},
        {"upgrades", "upgradeConfiguration"},
    };
    const char *json = packs_edit(packs_sample, "'waves': {\n    '1': {",
                                  "\n  'upgrades': {'up': {}},\n  'bonusShips': {'mule': {'upgradeBonus': 'up'}},\n"
                                  "'waves': {'1': {'bonuses': [{'id': 'mule', 'position': {'x': 99, 'y': 99}}],");
    uint64_t usual = packs_hash(LOAD(packs_create(json).folder));
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        json = packs_edit(json, formatted("\n  '%s'", names[i][0]), formatted("\n  '%s'", names[i][1]));
    }
    const Loaded *loaded = LOAD(packs_create(json).folder);
    assert_clean(loaded);
    assert_int_equal(packs_hash(loaded), usual);
}

TEST(a_mod_merges_objects_and_replaces_other_values)
{
    assert_mod_is_edit("{'enemies': {'raider': {'life': 9}}}", "'life': 40", "'life': 9");
    assert_mod_is_edit("{'enemyWeapons': {'dart': {'speed': {'max': 9}}}}", "'max': 4 ", "'max': 9 ");
    assert_mod_is_edit("{'enemyWeapons': {'dart': {'speed': 7}}}", "{ 'min': 2, 'max': 4 }", "7");
    assert_mod_is_edit("{'enemies': {'raider': {'weapons': []}}}", "{ 'weapon': 'dart' }", "");
}

TEST(other_table_names_key_names_and_letter_case_are_resolved_before_merging)
{
    assert_mod_is_edit("{'enemyShipsConfiguration': {'RAIDER': {'Life': 9}}}", "'life': 40", "'life': 9");
    assert_mod_is_edit("{'enemies': {'raider': {'animatedSprite': 'hero.png'}}}", "ships/raider.png", "hero.png");
}

TEST(null_removes_a_field_an_entry_or_a_table)
{
    assert_mod_is_edit("{'enemies': {'raider': {'movement': null}}}", "'movement': 'horizontalFast',", "");
    assert_mod_is_edit("{'ladder': {'1': null}}", "'1': { 'weapons': [{ 'weapon': 'gun' }] }", "");
    assert_mod_is_edit("{'hero': null}", "'sprite': 'hero.png', 'life': 35, 'speed': 3", "");
}

TEST(what_one_mod_removes_does_not_show_through_the_next)
{
    const Loaded *loaded = LOAD(sample(), packs_mod("{'enemies': {'raider': null}}").folder,
                                packs_mod("{'enemies': {'raider': {'killPoints': 3}}}").folder);
    assert_true(enemy(loaded, "raider")->life == 1);
    assert_int_equal(enemy(loaded, "raider")->hostile.kill_points, 3);
}

TEST(the_later_mod_wins)
{
    const char *five = packs_mod("{'enemies': {'raider': {'life': 5}}}").folder;
    const char *six = packs_mod("{'enemies': {'raider': {'life': 6}}}").folder;
    assert_true(enemy(LOAD(sample(), five, six), "raider")->life == 6);
    assert_true(enemy(LOAD(sample(), six, five), "raider")->life == 5);
}

TEST(a_plus_appends_to_a_list_in_the_order_of_the_mods)
{
    const Loaded *loaded =
        LOAD(packs_edited("'title'", "'credits': 'a', 'title'").folder,
             packs_mod("{'game': {'credits+': ['b', 'c']}}").folder, packs_mod("{'game': {'credits+': ['d']}}").folder);
    assert_clean(loaded);
    const GameDef *game = game_def(loaded->content);
    assert_int_equal(game->credits.count, 4);
    for (int32_t i = 0; i < 4; i++) {
        assert_string_equal(game->credits.items[i], formatted("%c", 'a' + i));
    }
    assert_mod_is_edit("{'waves': {'1': {'enemies+': [{'id': 'raider', 'position': {'x': 50, 'y': 50}}]}}}", "60 } }",
                       "60 } }, {'id': 'raider', 'position': {'x': 50, 'y': 50}}");
}

TEST(a_plus_needs_a_list_on_both_sides)
{
    TestPack mod = packs_mod("{'enemies': {'raider': {'life+': @[1]}}}");
    assert_problems(LOAD(sample(), mod.folder), AN_ERROR("wrong-type", mod.mark, "enemies.raider.life+", "appends"));
    mod = packs_mod("{'enemies': {'raider': {'weapons+': @{}}}}");
    assert_problems(LOAD(sample(), mod.folder), AN_ERROR("wrong-type", mod.mark, NULL, "appends"));
    TestPack pack = packs_edited("[{ 'weapon': 'dart' }]", "@{ 'weapon': 'dart' }");
    assert_problems(LOAD(pack.folder, packs_mod("{'enemies': {'raider': {'weapons+': []}}}").folder),
                    AN_ERROR("wrong-type", pack.mark, NULL, "must be a list"));
}

TEST(an_heir_starts_from_its_parent_which_stays_as_it_was)
{
    const Loaded *loaded = with_enemies("'ace': {'extends': 'veteran', 'killPoints': 7}, "
                                        "'veteran': {'extends': 'raider', 'life': 9}");
    assert_true(enemy(loaded, "ace")->life == 9);
    assert_int_equal(enemy(loaded, "ace")->weapons.mounts.count, 1);
    assert_int_equal(enemy(loaded, "veteran")->hostile.kill_points, 0);
    assert_true(enemy(loaded, "raider")->life == 40);
}

TEST(extends_sees_the_parent_after_all_mods)
{
    const Loaded *loaded = LOAD(sample(), packs_mod("{'enemies': {'veteran': {'extends': 'raider'}}}").folder,
                                packs_mod("{'enemies': {'raider': {'life': 77}}}").folder);
    assert_true(enemy(loaded, "veteran")->life == 77);
}

TEST(plus_and_null_act_on_inherited_values)
{
    const char *heir =
        packs_mod("{'enemies': {'ace': {'extends': 'raider', 'weapons+': [{'weapon': 'dart'}]}}}").folder;
    const char *more = packs_mod("{'enemies': {'ace': {'weapons+': [{'weapon': 'dart'}], 'movement': null}}}").folder;
    const char *none = packs_mod("{'enemies': {'ace': {'weapons': null}}}").folder;
    assert_int_equal(enemy(LOAD(sample(), heir), "ace")->weapons.mounts.count, 2);
    assert_int_equal(enemy(LOAD(sample(), heir, none), "ace")->weapons.mounts.count, 0);
    assert_int_equal(enemy(LOAD(sample(), heir, none, more), "ace")->weapons.mounts.count, 1);

    const Loaded *loaded = LOAD(sample(), heir, more);
    assert_int_equal(enemy(loaded, "ace")->weapons.mounts.count, 3);
    assert_int_equal(enemy(loaded, "ace")->hostile.movement, NONE);
    assert_int_equal(enemy(loaded, "raider")->weapons.mounts.count, 1);
    assert_int_not_equal(enemy(loaded, "raider")->hostile.movement, NONE);
}

TEST(an_entry_written_as_a_lone_value_can_be_extended)
{
    const Loaded *loaded = LOAD(
        packs_edited("'file': 'zap.wav', 'volume': 0.5 }", "'extends': 'plain', 'volume': 0.5 }, 'plain': 'zap.wav'")
            .folder);
    assert_clean(loaded);
    const SoundDef *zap =
        content_entry(loaded->content, &sound_table, content_find(loaded->content, &sound_table, "zap"));
    assert_string_equal(zap->file, "zap.wav");
}

TEST(a_problem_is_placed_in_the_layer_that_wrote_it)
{
    TestPack pack = packs_edited("'life': 40", "'life': @0");
    TestPack mod = packs_mod("{'enemyShipsConfiguration':\n {'raider': {'killPoints': @-1}}}");
    assert_problems(LOAD(sample(), mod.folder),
                    AN_ERROR("out-of-range", mod.mark, "enemyShipsConfiguration.raider.killPoints", NULL));
    assert_problems(LOAD(pack.folder, packs_mod("{'enemies': {'raider': {'killPoints': 1}}}").folder),
                    AN_ERROR("out-of-range", pack.mark, "enemies.raider.life", NULL));
    assert_clean(LOAD(pack.folder, packs_mod("{'enemies': {'raider': {'life': 1}}}").folder));

    mod = packs_mod("{'enemies': {'raider': {'weapons+': [{'weapon': @'dirt'}]}}}");
    assert_problems(LOAD(sample(), mod.folder),
                    AN_ERROR("unknown-name", mod.mark, "enemies.raider.weapons+[0].weapon", NULL));
}

TEST(a_clash_between_layers_is_placed_in_the_upper_one)
{
    TestPack mod = packs_mod("{'enemyWeapons': {'dart': {'speed': {'max': @1}}}}");
    assert_problems(LOAD(sample(), mod.folder),
                    AN_ERROR("min-above-max", mod.mark, "enemyWeapons.dart.speed.max", NULL));
    mod = packs_mod("{'movements': {'horizontalFast': {'movements': @null}}}");
    assert_problems(LOAD(sample(), mod.folder), AN_ERROR("missing-key", mod.mark, NULL, "cannot be null"));
    mod = packs_mod("{'gameArea': @{'right': 400}}");
    assert_problems(LOAD(packs_edited("'waves'", "'gameArea': {'left': 300}, 'waves'").folder, mod.folder),
                    AN_ERROR("out-of-range", mod.mark, "gameArea", "no room"));
}

TEST(an_inherited_problem_is_reported_once_where_it_was_written)
{
    TestPack pack = packs_edited("'life': 40", "'life': @0");
    TestPack mod = packs_mod("{'enemies': {'a': {'extends': 'raider'}, 'b': {'extends': 'a'}}, "
                             "'waves': {'2': {'enemies': [{'id': 'b', 'position': {'x': 9, 'y': 9}}]}}}");
    assert_problems(LOAD(pack.folder, mod.folder), AN_ERROR("out-of-range", pack.mark, "enemies.raider.life", NULL));
}

TEST(a_cycle_is_one_error_that_spells_it_out)
{
    TestPack mod = packs_mod("{'enemies': {'a': {'extends': 'b'}, 'b': {'extends': 'c'}, 'c': {'extends': @'a'}, "
                             "'d': {'extends': 'a'}}}");
    assert_problems(LOAD(sample(), mod.folder),
                    AN_ERROR("extends-cycle", mod.mark, "enemies.c.extends", "a -> b -> c -> a"));
}

TEST(a_text_in_memory_is_laid_over_the_mods)
{
    Schema schema = game_schema();
    const char *mod = packs_mod("{'game': {'title': 'From a file', 'tagline': 'Kept'}}").folder;
    ContentText text = {"typed", quoted("{'game': {'title': 'From memory'}}")};
    ContentRequest request = {.schema = &schema,
                              .home = TEST_HOME,
                              .pack = sample(),
                              .mods = &mod,
                              .mod_count = 1,
                              .texts = &text,
                              .text_count = 1,
                              .missing_asset = SEVERITY_ERROR};
    Loaded loaded = {0};
    loaded.content = content_load(&request, &loaded.diagnostics);
    assert_clean(&loaded);
    assert_string_equal(game_def(loaded.content)->title, "From memory");
    assert_string_equal(game_def(loaded.content)->tagline, "Kept");
    content_free(loaded.content);
    diagnostics_free(&loaded.diagnostics);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_table_may_be_spread_over_files_of_any_name),
        cmocka_unit_test(each_table_is_read_under_its_other_name_too),
        cmocka_unit_test(a_mod_merges_objects_and_replaces_other_values),
        cmocka_unit_test(other_table_names_key_names_and_letter_case_are_resolved_before_merging),
        cmocka_unit_test(null_removes_a_field_an_entry_or_a_table),
        cmocka_unit_test(what_one_mod_removes_does_not_show_through_the_next),
        cmocka_unit_test(the_later_mod_wins),
        cmocka_unit_test(a_plus_appends_to_a_list_in_the_order_of_the_mods),
        cmocka_unit_test(a_plus_needs_a_list_on_both_sides),
        cmocka_unit_test(an_heir_starts_from_its_parent_which_stays_as_it_was),
        cmocka_unit_test(extends_sees_the_parent_after_all_mods),
        cmocka_unit_test(plus_and_null_act_on_inherited_values),
        cmocka_unit_test(an_entry_written_as_a_lone_value_can_be_extended),
        cmocka_unit_test(a_problem_is_placed_in_the_layer_that_wrote_it),
        cmocka_unit_test(a_clash_between_layers_is_placed_in_the_upper_one),
        cmocka_unit_test(an_inherited_problem_is_reported_once_where_it_was_written),
        cmocka_unit_test(a_cycle_is_one_error_that_spells_it_out),
        cmocka_unit_test(a_text_in_memory_is_laid_over_the_mods),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
