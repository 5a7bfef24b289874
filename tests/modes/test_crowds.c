// Checks that a scene, wave, room or prefab that can never fit in its pools is refused as it loads.
#include "content/export.h"
#include "content/load.h"
#include "support/packs.h"
#include "world/blueprint.h"

#include <stdlib.h>

static TestPack pack_with_limit(int32_t objects, const char *tables)
{
    return packs_create(formatted("{'game': {'limits': {'objects': %d}}, %s}", objects, tables));
}

// The content must be refused with a limit one below `needed`. With `needed` it must load, and fill its pool exactly.
static void assert_needs(int32_t needed, const char *tables, const char *path, const char *message)
{
    TestPack pack = pack_with_limit(needed - 1, tables);
    const Loaded *loaded = LOAD(pack.folder);
    assert_problems(loaded, AN_ERROR("limit", pack.mark, path, message));
    assert_contains(
        loaded->diagnostics.items->message,
        formatted("the limit is %d objects; raise \"game.limits.objects\" to at least %d", needed - 1, needed));

    Game *game = game_create(packs_content(LOAD(pack_with_limit(needed, tables).folder)), GAME_OPTIONS(1));
    int32_t full_pools = 0;
    for (const Pool *pool = game->world->pools; pool < game->world->pools + game->world->pool_count; pool++) {
        assert_false(pool->overflowed);
        full_pools += pool->type->per_object > 0 && pool->count == pool->capacity;
    }
    assert_true(full_pools > 0);
    game_destroy(game);
}

#define FAMILY "'prefabs': {'family': {'children': [{}, {'children': [{}]}]}}"

TEST(a_scene_counts_its_objects_with_their_children)
{
    assert_needs(12,
                 FAMILY ", 'scenes': {@'s': {'objects': ['family', {'prefab': 'family', 'children+': [{}]},"
                        " {'prefab': 'family', 'children': [{}]}, {'prefab': 'family', 'children': null}]}}",
                 "scenes.s", "the scene \"s\" adds up to 12 objects");
}

TEST(a_scene_counts_the_objects_of_its_tiles)
{
    assert_needs(15,
                 FAMILY ", 'tilesets': {'t': {'tiles': {'a': {'char': 'a', 'object': 'family'},"
                        " 'w': {'char': 'w', 'object': {}, 'fills': true}, 'r': {'char': 'r', 'solid': true}}}},"
                        " 'scenes': {@'s': {'objects': [{}], 'tileMaps': [{'tileset': 't', 'rows': ['a.wwr', 'a.wwr']},"
                        " {'tileset': 't', 'rows': ['wa']}]}}",
                 "scenes.s", "counting its tiles, the scene \"s\" starts with 15 objects");
}

TEST(a_scene_counts_its_weapon_mounts)
{
    assert_needs(
        96,
        formatted("'enemyWeapons': {'w': {}}, 'prefabs': {'fort': {'components': {'weapons': {'weapons': [%s]}}}},"
                  " 'scenes': {@'s': {'objects': [%s]}}",
                  repeated("{'weapon': 'w'},", 256), repeated("'fort',", 10)),
        "scenes.s", "2560 weapon mounts");
}

static const char wave[] =
    "'enemies': {'e': {'children': [{}]}}, 'waves': {'1': {'enemies': [{'id': 'e', 'position': [9, 9]},"
    " @{'id': 'e', 'position': [300, 100], 'formation': {'shape': 'grid', 'count': 5, 'rows': 2}}]}}";

TEST(a_wave_counts_the_hero_and_the_ships_that_arrive_together)
{
    assert_needs(23, wave, "waves.1.enemies[1]", "in the wave \"1\" make 23 objects");
}

TEST(ships_that_arrive_one_after_another_need_not_fit_together)
{
    assert_clean(LOAD(pack_with_limit(5, packs_edit(wave, "'rows': 2", "'rows': 2, 'stagger': 60")).folder));
}

TEST(formations_count_toward_the_limit_of_values_wherever_their_ships_may_go)
{
    const char *spawns =
        repeated("{'id': 'e', 'position': [0, 0], 'formation': {'shape': 'grid', 'count': 1000, 'rows': 1000}},", 3000);
    TestPack pack = pack_with_limit(10000, formatted("'enemies': {'e': {'components': {'motion': {'area': 'none'}}}},"
                                                     " 'waves': {'1': {'enemies': [%s]}}",
                                                     spawns));
    assert_problems(LOAD(pack.folder), AN_ERROR("limit", NULL, NULL, "limit of 5000000 values"));
}

static TestPack room_mod(const char *density, const char *keys)
{
    return packs_mod(formatted(
        "{'enemies': {'swarm': {'children': [%s]}}, 'dungeons': {'standard': {'density': %s}},"
        " 'rooms': {@'nest': {%s 'monsters': ['swarm'], 'rows': ['...............', '..1111...1111..', %s]}}}",
        repeated("{},", 999), density, keys, repeated("'...............',", 7)));
}

TEST(a_room_counts_its_monsters_at_the_density_of_its_dungeon)
{
    TestPack mod = room_mod("1.5", "");
    assert_problems(LOAD(TEST_HOME, packs_mod("{'game': {'limits': {'objects': 11000}}}").folder, mod.folder),
                    AN_ERROR("limit", mod.mark, "rooms.nest", "the room \"nest\" starts with at least"));
    assert_clean(LOAD(TEST_HOME, room_mod("1.5", "'weight': 0,").folder));
    assert_clean(LOAD(TEST_HOME, room_mod("1.5", "'kind': 'boss',").folder));
}

// Returns prefabs p0 to p`levels`, of which each has `width` copies of the next as its children.
static const char *nest(int32_t levels, int32_t width)
{
    const char *prefabs = formatted("'p%d': {}", levels);
    for (int32_t i = levels - 1; i >= 0; i--) {
        prefabs = formatted("%s'p%d': {'children': [%s]}, %s", i == 0 ? "@" : "", i,
                            repeated(formatted("'p%d',", i + 1), (size_t)width), prefabs);
    }
    return prefabs;
}

static void assert_refused_unexpanded(TestPack pack, Expected expected)
{
    assert_problems(LOAD(pack.folder), expected);
    assert_int_equal(packs_count_before_refusal(pack.folder, &blueprint_table), 0);
}

TEST(nested_prefabs_are_counted_before_they_are_expanded)
{
    const char *spawner = "'scenes': {'s': {'objects': [{'components': {'rules': {'start': {'spawn': 'p0'}}}}]}}";
    TestPack pack = pack_with_limit(10000, formatted("'prefabs': {%s}, %s", nest(7, 4), spawner));
    assert_refused_unexpanded(pack,
                              AN_ERROR("limit", pack.mark, "prefabs.p0", "the prefab \"p0\" adds up to 21845 objects"));
    pack = pack_with_limit(10000, formatted("'prefabs': {%s}, %s", nest(30, 4), spawner));
    assert_refused_unexpanded(pack, AN_ERROR("limit", pack.mark, "prefabs.p0", "can raise it only to 1000000"));
}

TEST(many_scenes_that_each_fit_are_counted_together)
{
    TestPack pack = pack_with_limit(
        10000, formatted("'prefabs': {%s}, 'scenes': {%s}", nest(3, 21), numbered("'s%d': {'objects': ['p0']},", 10)));
    assert_refused_unexpanded(pack, AN_ERROR("limit", NULL, "scenes.s0", "limit of 5000000 values"));
}

TEST(the_rules_of_a_prefab_count_for_each_use)
{
    TestPack pack = pack_with_limit(
        10000,
        formatted("'prefabs': {'p': {'components': {'rules': {'start': [%s]}}}}, 'scenes': {@'s': {'objects': [%s]}}",
                  repeated("{'score': 1},", 1000), repeated("{'prefab': 'p', 'position': [1, 2]},", 2000)));
    assert_refused_unexpanded(pack, AN_ERROR("limit", pack.mark, "scenes.s", "limit of 5000000 values"));
}

TEST(prefabs_that_all_contain_each_other_are_one_error)
{
    const char *prefabs = numbered(formatted("'p%%d': {'children': [%s]},", numbered("'p%d',", 14)), 14);
    assert_refused_unexpanded(pack_with_limit(10000, formatted("'prefabs': {%s}", prefabs)),
                              AN_ERROR("prefab-cycle", NULL, NULL, NULL));
}

TEST(prefabs_may_nest_32_deep_and_no_more)
{
    const char *scene = "'scenes': {'s': {'objects': ['p0']}}";
    assert_clean(LOAD(pack_with_limit(100, formatted("'prefabs': {%s}, %s", nest(31, 1), scene)).folder));
    assert_refused_unexpanded(pack_with_limit(100, formatted("'prefabs': {%s}, %s", nest(32, 1), scene)),
                              AN_ERROR("limit", NULL, NULL, "deeper than the limit of 32"));
}

TEST(a_prefab_that_nothing_uses_may_be_larger_than_the_limit)
{
    TestPack pack = pack_with_limit(3, FAMILY ", 'scenes': {'s': {}}");
    assert_problems(LOAD(pack.folder), A_WARNING("unused", NULL, "prefabs.family", NULL));
}

TEST(a_replay_of_a_crowded_scene_still_loads)
{
    TestPack pack = pack_with_limit(8, FAMILY ", 'scenes': {'s': {'objects': ['family', 'family']}}");
    json_t *tables = content_export(packs_content(LOAD(pack.folder)));
    json_object_set_new(json_object_get(json_object_get(tables, "game"), "limits"), "objects", json_integer(3));
    char *text = json_dumps(tables, 0);
    Schema schema = game_schema();
    Diagnostics diagnostics = {0};
    ContentRequest request = {.schema = &schema, .recorded = &(ContentText){"replay", text}, .packs = PACKS_LEFT_OUT};
    Content *content = content_load(&request, &diagnostics);
    assert_non_null(content);
    assert_int_equal(game_def(content)->limits.objects, 3);
    content_free(content);
    diagnostics_free(&diagnostics);
    free(text);
    json_decref(tables);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_scene_counts_its_objects_with_their_children),
        cmocka_unit_test(a_scene_counts_the_objects_of_its_tiles),
        cmocka_unit_test(a_scene_counts_its_weapon_mounts),
        cmocka_unit_test(a_wave_counts_the_hero_and_the_ships_that_arrive_together),
        cmocka_unit_test(ships_that_arrive_one_after_another_need_not_fit_together),
        cmocka_unit_test(formations_count_toward_the_limit_of_values_wherever_their_ships_may_go),
        cmocka_unit_test(a_room_counts_its_monsters_at_the_density_of_its_dungeon),
        cmocka_unit_test(nested_prefabs_are_counted_before_they_are_expanded),
        cmocka_unit_test(many_scenes_that_each_fit_are_counted_together),
        cmocka_unit_test(the_rules_of_a_prefab_count_for_each_use),
        cmocka_unit_test(prefabs_that_all_contain_each_other_are_one_error),
        cmocka_unit_test(prefabs_may_nest_32_deep_and_no_more),
        cmocka_unit_test(a_prefab_that_nothing_uses_may_be_larger_than_the_limit),
        cmocka_unit_test(a_replay_of_a_crowded_scene_still_loads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
