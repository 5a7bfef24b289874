// Tests saves that are loaded after their game has been updated.
#include "storage/saves/saves.h"
#include "support/dungeons.h"
#include "support/packs.h"

#include <string.h>

// These are the code and the message of the last load's first problem, or "".
static const char *problem;

// Saves a game, and loads it with other content.
static Game *update(const Game *game, const Content *content, bool is_version_1)
{
    const char *folder = scratch_folder();
    Diagnostics diagnostics = {0};
    assert_int_equal(saves_write(folder, "1", game, NULL, &diagnostics), SAVE_DONE);
    if (is_version_1) {
        write_text(folder, "save.json",
                   packs_edit(read_text(formatted("%s/save.json", folder)), "\"placed\"", "\"_\""));
    }
    Game *loaded = play_keep(saves_read(folder, "1", content, NULL, &diagnostics));
    problem = diagnostics.count > 0 ? formatted("%s: %s", diagnostics.items[0].code, diagnostics.items[0].message) : "";
    diagnostics_free(&diagnostics);
    return loaded;
}

// Nothing that is placed here has a name of its own. A sign has a child, and rules that count the steps.
static Game *level(const char *objects)
{
    const char *prefabs = "'variables': {'ticks': {}}, 'prefabs': {'coin': {'name': 'coin'}, 'door': {'name': 'door'},"
                          " 'sign': {'name': 'sign', 'children': [{'name': 'glow'}], 'components':"
                          "          {'rules': {'step': {'add': 1, 'to': 'ticks'}}}}},";
    return play_scene_with(prefabs, FLOOR, formatted("%s, %s", runner(100, 400, "", ""), objects));
}

static const char *at(const char *prefab, double x)
{
    return formatted("{'prefab': '%s', 'position': [%g, 50]}", prefab, x);
}

static const char *coins_at(const Game *game)
{
    const World *world = game->world;
    const char *list = "";
    for (int32_t slot = 0; slot < world->object_pool->count; slot++) {
        ObjectId id = object_in_slot(world, slot);
        if (object_exists(world, id) && strcmp(object_name(world, id), "coin") == 0) {
            list = formatted("%s%g ", list, (double)transform_world(world, id)->position.x);
        }
    }
    return list;
}

static void collect(Game *game, int32_t nth)
{
    object_destroy(game->world, object_in_slot(game->world, 1 + nth));
    game_settle(game);
}

TEST(an_unnamed_object_that_has_moved_is_followed_with_its_children_and_rules)
{
    for (int32_t is_version_1 = 0; is_version_1 < 2; is_version_1++) {
        Game *game = level(formatted("%s, %s", at("sign", 200), at("sign", 200.5)));
        play_steps(game, 30, RIGHT);
        Game *loaded =
            update(game, level(formatted("%s, %s", at("sign", 199), at("sign", 200.5)))->world->content, is_version_1);
        assert_string_equal(problem, "");
        assert_near(play_position(loaded, "sign").x, 199);
        assert_int_equal(play_census(loaded, "glow"), 2);
        assert_near(feet(loaded).x, feet(game).x);
        play_steps(loaded, 5, IDLE);
        assert_near(play_variable(loaded, "ticks"), 70);
    }
}

TEST(what_was_collected_stays_collected_when_all_is_moved_or_a_neighbour_is_deleted)
{
    Game *game = level(formatted("%s, %s, %s", at("coin", 10), at("coin", 20), at("coin", 30)));
    collect(game, 1);
    const char *shifted = formatted("%s, %s, %s", at("coin", 20.5), at("coin", 30.5), at("coin", 40.5));
    assert_string_equal(coins_at(update(game, level(shifted)->world->content, false)), "20.5 40.5 ");
    assert_string_equal(problem, "");

    const char *fewer = formatted("%s, %s", at("coin", 20), at("coin", 30));
    assert_string_equal(coins_at(update(game, level(fewer)->world->content, false)), "30 ");
    assert_contains(problem, "dropped-from-save");
    assert_contains(problem, "coin@10,50");
}

TEST(any_small_moves_and_deletions_leave_the_same_coins)
{
    enum { COINS = 12 };
    Random random = random_stream(1, "updates");
    for (int32_t round = 0; round < SWEEP(5, 25); round++) {
        const char *before = at("door", 0);
        const char *after = before;
        const char *expected = "";
        bool is_collected[COINS];
        for (int32_t i = 0; i < COINS; i++) {
            int32_t x = 100 * i + random_int(&random, 0, 1) * random_int(&random, -20, 20);
            bool is_deleted = random_int(&random, 0, 5) == 0;
            is_collected[i] = random_int(&random, 0, 2) == 0;
            before = formatted("%s, %s", before, at("coin", 100 * i));
            after = is_deleted ? after : formatted("%s, %s", after, at("coin", x));
            expected = is_deleted || is_collected[i] ? expected : formatted("%s%d ", expected, x);
        }
        Game *game = level(before);
        for (int32_t i = 0; i < COINS; i++) {
            if (is_collected[i]) {
                collect(game, 1 + i);
            }
        }
        assert_string_equal(coins_at(update(game, level(after)->world->content, false)), expected);
    }
}

TEST(an_object_that_takes_the_place_of_a_deleted_one_appears)
{
    Game *game = level(at("sign", 200));
    Game *loaded = update(game, level(at("door", 300))->world->content, false);
    assert_contains(problem, "dropped-from-save");
    assert_int_equal(play_census(loaded, "sign") + play_census(loaded, "glow"), 0);
    assert_near(play_position(loaded, "door").x, 300);
}

TEST(an_object_that_is_given_a_name_is_still_the_same)
{
    Game *game = level(at("door", 200));
    Game *loaded =
        update(game, level("{'prefab': 'door', 'name': 'exit', 'position': [200, 50]}")->world->content, false);
    assert_string_equal(problem, "");
    assert_int_equal(play_census(loaded, "exit"), 1);
}

TEST(a_scene_whose_hero_is_gone_begins_again_with_its_new_one)
{
    Game *game = play_scene(FLOOR, "%s", runner(100, 400, "", ""));
    play_steps(game, 30, RIGHT);
    Game *other = play_scene(FLOOR, "{'prefab': 'platformerCharacter', 'name': 'robin', 'position': [700, 300]}");
    Game *loaded = update(game, other->world->content, false);
    assert_contains(problem, "dropped-from-save");
    play_steps(loaded, 5, IDLE);
    assert_false(game_is_over(loaded));
    assert_near(play_position(loaded, "robin").x, 700);
}

TEST(a_hero_inside_a_new_wall_comes_out_onto_ground)
{
    const char *floor = "{'left': 0, 'top': 400, 'width': 900, 'height': 40}";
    Game *game = play_scene(floor, "%s", runner(300, 400, "", ""));
    play_steps(game, 20, IDLE);
    const char *walled = formatted("%s, {'left': 200, 'top': 200, 'width': 260, 'height': 200}", floor);
    Game *loaded = update(game, play_scene(walled, "%s", runner(300, 400, "", ""))->world->content, false);
    play_steps(loaded, 120, IDLE);
    assert_within(feet(loaded).y, 400, 0.5);
    assert_true(feet(loaded).x < 200);
}

TEST(a_ship_or_weapon_that_is_gone_is_dropped_but_a_wave_that_is_gone_is_refused)
{
    Game *game =
        play("{'enemyWeapons': {'spit': {'intensity': 0}}, 'enemies': {'gnat': {'weapons': [{'weapon': 'spit'}]}},"
             " 'waves': {'1': {'enemies+': [%s]}}}",
             placed("gnat", 300, 100));
    play_steps(game, 20, IDLE);
    assert_true(bullets_of(game->world, BULLETS_PLAIN).count > 0);
    Game *loaded = update(game, play_content(NULL, "{}"), false);
    assert_contains(problem, "enemyWeapons.spit");
    play_steps(loaded, 60, IDLE);
    assert_int_equal(play_census(loaded, "gnat") + bullets_of(loaded->world, BULLETS_PLAIN).count, 0);
    assert_int_equal(play_census(loaded, "post"), 1);

    assert_null(update(game, play_content(NULL, "{'waves': {'1': null, '2': {}}}"), false));
    assert_contains(problem, "unknown-name: the stored game needs the wave \"1\"");
}

TEST(a_dungeon_goes_on_without_a_layout_or_an_item)
{
    const char *rows = "'...............', '...............', '...............', '...............', '...............',"
                       " '...............', '...............', '...............', '...............'";
    Game *game = descend_into("'items': {'trinket': {'title': 'Trinket', 'sprite': 'heart.png'}},", "", rows);
    give_item(game, "trinket");
    Game *loaded = update(game, descent_content(), false);
    assert_contains(problem, "dropped-from-save");
    assert_int_equal(dungeon_room_count(loaded->world), dungeon_room_count(game->world));
    assert_int_equal(world_pool(loaded->world, &inventory_pool)->count, 0);
    play_randomly(loaded, 1, 120);
    assert_false(game_is_over(loaded));
}

static Game *tiled_level(const char *tile, const char *child)
{
    return play_scenes("{'prefabs': {'coin': {'name': 'coin'}},"
                       " 'tilesets': {'set': {'tiles': {'%s': {'char': 'o', 'object': 'coin'}}}},"
                       " 'scenes': {'here': {'tileMaps': [{'tileset': 'set', 'rows': ['o.o.o']}], 'objects': ["
                       "   {'name': 'knight', 'children': [{'name': '%s'}, {'name': 'shield'}]}]}}}",
                       tile, child);
}

TEST(a_renamed_child_or_tile_comes_back_under_its_new_name)
{
    Game *loaded = update(tiled_level("coin", "sword"), tiled_level("gold", "blade")->world->content, false);
    assert_contains(problem, "dropped-from-save");
    assert_int_equal(play_census(loaded, "coin"), 3);
    assert_int_equal(play_census(loaded, "blade"), 1);
    assert_int_equal(play_census(loaded, "shield"), 1);
    assert_int_equal(play_census(loaded, "sword"), 0);
}

// The dungeon's starter, with one id changed wherever it stands.
static const Content *dungeon_with(const char *id, const char *new_id)
{
    const char *pack = formatted("%s/game", scratch_folder());
    assert_int_equal(RUN("starcrypt-mod", "new", pack, "--example", "dungeon").status, 0);
    const char *edit = formatted("s/\"id\": \"game[.][^\"]*/\"id\": \"game/; s/%s/%s/g", id, new_id);
    assert_int_equal(RUN("find", pack, "-name", "*.json", "-exec", "sed", "-i", edit, "{}", "+").status, 0);
    return play_content(pack, "{}");
}

TEST(a_dungeon_run_outlives_the_renaming_of_its_hero_weapon_or_boss)
{
    Game *game = play_keep(game_create(dungeon_with("unchanged", "unchanged"), GAME_OPTIONS(1)));
    dungeon_enter(game->world, room_of_kind(game, ROOM_BOSS), SIDE_DOWN);
    player_add_score(game->world, 0, 70);
    play_steps(game, 2, IDLE);
    static const char *const renamings[][2] = {
        {"\"player\"", "\"guy\""}, {"\"pistol\"", "\"gun\""}, {"\"boss\": {$", "\"king\": {"}};
    for (int32_t i = 0; i < COUNT_OF(renamings); i++) {
        Game *loaded = update(game, dungeon_with(renamings[i][0], renamings[i][1]), false);
        assert_true(i == 0 || strstr(problem, "dropped-from-save"));
        play_steps(loaded, 2, IDLE);
        assert_int_equal(players_score(loaded->world), 70);
        assert_int_not_equal(equipment_of(loaded->world, 0)->in_hand, NONE);
        assert_false(dungeon_here(loaded->world)->is_cleared);
    }
}

TEST(a_lost_variable_is_mentioned_and_bullets_past_a_lowered_limit_are_dropped)
{
    Game *game = level(at("sign", 200));
    play_steps(game, 3, IDLE);
    update(game, play_scene(FLOOR, "%s", runner(100, 400, "", ""))->world->content, false);
    assert_contains(problem, "\"ticks\"");
    assert_null(strstr(problem, "components"));

    const char *pack = "{'game': {'limits': {'bullets': %d}}, 'enemyWeapons': {'spit': {'intensity': 0}},"
                       " 'enemies': {'post': {'weapons': [{'weapon': 'spit'}]}}}";
    game = play(pack, 500);
    play_steps(game, 30, IDLE);
    assert_int_equal(bullets_count(update(game, play(pack, 16)->world->content, false)->world), 0);
    assert_contains(problem, "bullets");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_unnamed_object_that_has_moved_is_followed_with_its_children_and_rules),
        cmocka_unit_test(what_was_collected_stays_collected_when_all_is_moved_or_a_neighbour_is_deleted),
        cmocka_unit_test(any_small_moves_and_deletions_leave_the_same_coins),
        cmocka_unit_test(an_object_that_takes_the_place_of_a_deleted_one_appears),
        cmocka_unit_test(an_object_that_is_given_a_name_is_still_the_same),
        cmocka_unit_test(a_scene_whose_hero_is_gone_begins_again_with_its_new_one),
        cmocka_unit_test(a_hero_inside_a_new_wall_comes_out_onto_ground),
        cmocka_unit_test(a_ship_or_weapon_that_is_gone_is_dropped_but_a_wave_that_is_gone_is_refused),
        cmocka_unit_test(a_dungeon_goes_on_without_a_layout_or_an_item),
        cmocka_unit_test(a_renamed_child_or_tile_comes_back_under_its_new_name),
        cmocka_unit_test(a_dungeon_run_outlives_the_renaming_of_its_hero_weapon_or_boss),
        cmocka_unit_test(a_lost_variable_is_mentioned_and_bullets_past_a_lowered_limit_are_dropped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
