// Tests starcrypt-mod show on a small pack and a mod over it. JSON here has single quotes.
#include "support/packs.h"

#include <string.h>
#include <unistd.h>

static const char pack_text[] = "{'hero': {'speed': 4},\n"
                                " 'enemyWeapons': {'dart': {'speed': 3, 'intensity': {'min': 40, 'max': 90}}},\n"
                                " 'enemies': {'scout': {'life': 3, 'title': 'Разведчик',\n"
                                "   'killPoints': 10,\n"
                                "   'weapons': [{'weapon': 'dart', 'position': [1, 2]}]}},\n"
                                " 'waves': {'10': {'enemies': [{'id': 'scout', 'position': [99, 60]}]},\n"
                                "   '2': {'enemies': [{'id': 'scout', 'position': [50, 60]}]}},\n"
                                " 'ladder': {'1': {}}, 'strings': {'title': 'A', 'title.play': 'Go'},\n"
                                " 'sprites': {'ships/raider.png': {'width': 16}},\n"
                                " 'prefabs': {'thing': {'sprite': 'ships/raider.png', 'depth': 1},\n"
                                "   'coin': {'extends': 'thing', 'alpha': 0.5}},\n"
                                " 'scenes': {'cave': {'objects': ['coin',\n"
                                "   {'prefab': 'coin', 'depth': 2, 'tags': ['hero'], 'sprite': 'hero.png'}]}}}";

static const char mod_text[] = "{'enemies': {\n"
                               "  'scout': {'life': 5},\n"
                               "  'ace': {'extends': 'scout', 'killPoints': null,\n"
                               "    'weapons+': [{'weapon': 'dart', 'angle': 1}]}},\n"
                               " 'waves': {'2': {'enemies+': [{'id': 'ace', 'position': [200, 60]}]}}}";

// The packs get a folder of their own, so that the names of their files are short and known.
static int write_packs(void **state)
{
    (void)state;
    const char *folder = scratch_folder();
    write_text(folder, "p/content/a.json", quoted(pack_text));
    packs_write_png(folder, "p/images/ships/raider.png", 32, 16);
    packs_write_png(folder, "p/images/hero.png", 20, 10);
    write_text(folder, "m/content/b.json", quoted(mod_text));
    return chdir(folder);
}

#define SHOW(...) RUN("starcrypt-mod", "show", "--pack", "p", "--mod", "m", __VA_ARGS__)

static const char *shown(const char *path)
{
    Outcome outcome = SHOW(path);
    assert_string_equal(outcome.err, "");
    assert_int_equal(outcome.status, 0);
    return outcome.out;
}

TEST(each_field_has_the_place_that_set_it_after_mods_and_extends)
{
    assert_string_equal(
        shown("enemies.ace"),
        quoted("{\n"
               "  'enemies': {\n"
               "    'ace': {\n"
               "      'extends': 'scout',                          // m/content/b.json:3\n"
               "      'life': 5,                                   // m/content/b.json:2\n"
               "      'weapons': [\n"
               "        { 'weapon': 'dart', 'position': [1, 2] },  // p/content/a.json:5\n"
               "        { 'weapon': 'dart', 'angle': 1 }           // m/content/b.json:4\n"
               "      ],\n"
               "      'title': 'Разведчик',                        // p/content/a.json:3\n"
               "      'killPoints': null                           // m/content/b.json:3 removes it, leaving the "
               "default of 0\n"
               "    }\n"
               "  }\n"
               "}\n"));
}

TEST(what_is_shown_can_be_pasted_into_a_mod_and_changes_nothing)
{
    const char *const paths[] = {"enemies.ace", "hero", "waves.2.enemies", "enemyWeapons.dart", "scenes.cave"};
    const char *mod = scratch_folder();
    for (int32_t i = 0; i < COUNT_OF(paths); i++) {
        write_text(mod, formatted("content/%d.json", i), SHOW(paths[i], "--defaults").out);
    }
    write_text(mod, "mod.json", quoted("{'requires': 'm'}"));
    uint64_t hash = packs_hash(LOAD("p", "m"));
    const Loaded *loaded = LOAD("p", "m", mod);
    assert_clean(loaded);
    assert_int_equal(packs_hash(loaded), hash);
}

TEST(a_path_goes_into_lists_and_short_forms)
{
    assert_string_equal(shown("enemies.ace.weapons[1]"),
                        quoted("// enemies.ace.weapons[1]\n{ 'weapon': 'dart', 'angle': 1 }  // m/content/b.json:4\n"));
    assert_contains(shown("waves.2.enemies.1.position.x"), "\n200  // m/content/b.json:5\n");
    assert_contains(shown("enemyWeapons.dart.speed.max"), "\n3  // p/content/a.json:2\n");
    assert_contains(shown("enemyWeapons.dart.intensity[0].max"), "\n90  // p/content/a.json:2\n");
    assert_contains(shown("enemyWeapons.dart.intensity.min"), quoted("'min': 40  // p/content/a.json:2\n"));
}

TEST(a_path_may_have_aliases_any_letter_case_and_ids_with_dots)
{
    assert_string_equal(shown("ENEMYshipsConfiguration.Scout.LIFE"), shown("enemies.scout.life"));
    assert_string_equal(shown("prefabs.coin.animatedSprite"), shown("prefabs.coin.sprite"));
    assert_contains(shown("strings.title.play"), quoted("'title.play': 'Go'  // p/content/a.json:8"));
    assert_contains(shown("sprites.ships/raider.png.width"), quoted("'width': 16  // p/content/a.json:9"));
    assert_contains(shown("sprites.hero.png"), "a file, with no entry of its own");
}

TEST(a_table_lists_its_ids_with_numbers_in_order)
{
    assert_string_equal(shown("waves"), "2   // m/content/b.json:5\n10  // p/content/a.json:6\n");
    assert_string_equal(shown("dungeons"), "// dungeons has no entries\n");
}

TEST(an_unset_field_shows_its_default_and_says_so)
{
    assert_contains(shown("enemies.scout.lifeBar"), quoted("'lifeBar': 'always'  // not set: the default\n"));
    assert_contains(shown("enemies.scout.hurtEffect"), "// not set. By default `game.effects.hurt`.\n");
    assert_contains(shown("enemies.scout.scale.x"), quoted("'x': 1  // not set: the default\n"));
    assert_null(strstr(shown("enemies.scout"), "lifeBar"));
    assert_contains(SHOW("enemies.scout", "--defaults").out, quoted("// 'lifeBar': 'always',"));
}

TEST(a_placed_object_is_merged_with_its_prefab_when_it_is_named_itself)
{
    const char *object = shown("scenes.cave.objects[1]");
    assert_contains(object, quoted("'depth': 2,            // p/content/a.json:13\n"));
    assert_contains(object, quoted("'alpha': 0.5           // p/content/a.json:11\n"));
    assert_null(strstr(object, "extends"));
    assert_contains(shown("scenes.cave.objects[0].depth"), "1  // p/content/a.json:10\n");
    assert_null(strstr(shown("scenes.cave"), "alpha"));
}

TEST(a_path_that_leads_nowhere_fails_with_the_nearest_name)
{
    const char *const cases[][2] = {
        {"enemys.scout", "no table is named 'enemys'; did you mean 'enemies'?"},
        {"enemies.scuot.life", "no enemy is named 'scuot'; did you mean 'scout'?"},
        {"enemies.zzz", "no enemy is named 'zzz'; there are ace, scout"},
        {"sprites.ships/radier.png", "did you mean 'ships/raider.png'?"},
        {"hero.sped", "hero has no field 'sped'; did you mean 'speed'?"},
        {"enemies.ace.weapons[2]", "has no item 2; its last is [1]"},
        {"enemies.ace.weapons.angle", "is a list; name an item by its number"},
        {"hero.speed[0]", "hero.speed is not a list"},
        {"enemies.ace.weapons[", "is a list"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Outcome outcome = SHOW(cases[i][0]);
        assert_int_equal(outcome.status, 1);
        assert_string_equal(outcome.out, "");
        assert_contains(outcome.err, quoted(cases[i][1]));
    }
}

TEST(errors_elsewhere_are_reported_and_do_not_stop_it)
{
    const char *mod = packs_mod("{'enemies': {'lost': {'extends': 'nobody'}, 'odd': {'life': [{'a': 1}], 'weapons': 3,"
                                "'components': {'rules': {'step': {'explode': 1}}}}}}")
                          .folder;
    Outcome outcome = SHOW("enemies.odd", "--mod", mod, "--defaults");
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.out, quoted("'life': [{ 'a': 1 }],"));
    assert_contains(outcome.out, quoted("{ 'explode': 1 }"));
    assert_contains(outcome.err, "[wrong-type]");

    outcome = SHOW("enemies.lost", "--mod", mod);
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, quoted("until its 'extends' is mended"));

    outcome = SHOW("hero", "--mod", "absent");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "[not-a-pack]");
}

TEST(without_a_pack_it_shows_the_built_in_one)
{
    assert_contains(RUN("starcrypt-mod", "show", "hero.speed").out, "// content/hero.json:");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_field_has_the_place_that_set_it_after_mods_and_extends),
        cmocka_unit_test(what_is_shown_can_be_pasted_into_a_mod_and_changes_nothing),
        cmocka_unit_test(a_path_goes_into_lists_and_short_forms),
        cmocka_unit_test(a_path_may_have_aliases_any_letter_case_and_ids_with_dots),
        cmocka_unit_test(a_table_lists_its_ids_with_numbers_in_order),
        cmocka_unit_test(an_unset_field_shows_its_default_and_says_so),
        cmocka_unit_test(a_placed_object_is_merged_with_its_prefab_when_it_is_named_itself),
        cmocka_unit_test(a_path_that_leads_nowhere_fails_with_the_nearest_name),
        cmocka_unit_test(errors_elsewhere_are_reported_and_do_not_stop_it),
        cmocka_unit_test(without_a_pack_it_shows_the_built_in_one),
    };
    return cmocka_run_group_tests(tests, write_packs, NULL);
}
