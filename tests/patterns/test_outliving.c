// Tests the scripts that outlive their object, when the hero goes on to another room, floor, scene or wave.
#include "support/dungeons.h"
#include "world/player.h"
#include "world/prefabs.h"

#define BOOST(variable) "[{'add': 1, 'to': '" variable "'}, {'wait': 60}, {'add': -1, 'to': '" variable "'}]"
#define TONIC(actions) "'tonic': {'extends': 'pickup', 'components': {'rules': {'collected': " actions "}}}"
#define BOMB \
    "'ash': {'name': 'ash'}, 'bomb': {'components': {'health': {}, 'rules': {'start': 'kill', " \
    "'died': [{'wait': 60}, {'spawn': 'ash'}]}}}"

static void put_at_hero(Game *game, const char *prefab)
{
    World *world = game->world;
    prefab_spawn(world, content_find(world->content, &prefab_table, prefab),
                 transform_world(world, player_hero(world, 0))->position);
    play_steps(game, 10, IDLE);
}

static Game *in_dungeon(const char *prefab)
{
    Game *game = descend(play_content(TEST_HOME, "{'variables': {'boost': 0}, 'prefabs': {" TONIC(BOOST(
                                                     "boost")) ", " BOMB "}, 'dungeons': {'standard': {'life': 100}}}"),
                         "standard", 1);
    put_at_hero(game, prefab);
    return game;
}

TEST(a_pickups_script_follows_the_hero_through_a_door_and_down_the_stairs)
{
    for (int32_t takes_stairs = 0; takes_stairs < 2; takes_stairs++) {
        Game *game = in_dungeon("tonic");
        if (takes_stairs) {
            dungeon_descend(game->world, 2);
        } else {
            dungeon_enter(game->world, 1, NONE);
        }
        play_steps(game, 40, IDLE);
        assert_near(play_variable(game, "boost"), 1);
        play_steps(game, 20, IDLE);
        assert_near(play_variable(game, "boost"), 0);
    }
}

TEST(the_script_of_a_death_waits_in_its_room)
{
    Game *game = in_dungeon("bomb");
    dungeon_enter(game->world, 1, NONE);
    play_steps(game, 100, IDLE);
    assert_int_equal(play_census(game, "ash"), 0);
    dungeon_enter(game->world, 0, NONE);
    play_steps(game, 40, IDLE);
    assert_int_equal(play_census(game, "ash"), 0);
    play_steps(game, 20, IDLE);
    assert_int_equal(play_census(game, "ash"), 1);
}

// The scene changes 20 steps after it has begun.
static float boost_in_next_scene(const char *scope)
{
    Game *game = play_scenes("{'variables': {'boost': {'scope': '%s'}}, 'prefabs': {" TONIC(
                                 BOOST("boost")) "}, 'scenes': {"
                                                 " 'here': {'solids': [" FLOOR
                                                 "], 'objects': [%s, {'components': {'rules': {'start': [{'wait': 20},"
                                                 "   {'changeScene': 'there'}]}}}]}, 'there': {'solids': [" FLOOR
                                                 "], 'objects': [%s]}}}",
                             scope, runner(100, 400, "", ""), runner(100, 400, "", ""));
    put_at_hero(game, "tonic");
    assert_near(play_variable(game, "boost"), 1);
    play_steps(game, 200, IDLE);
    assert_int_equal(scene_state(game->world)->scene, content_find(game->world->content, &scene_table, "there"));
    return play_variable(game, "boost");
}

TEST(a_pickups_script_goes_on_in_the_next_scene_only_if_it_has_something_to_undo)
{
    assert_near(boost_in_next_scene("game"), 0);
    assert_near(boost_in_next_scene("scene"), 0);
}

TEST(a_script_without_its_object_goes_on_in_the_next_wave_and_ends_with_a_retry)
{
    for (int32_t retries = 0; retries < 2; retries++) {
        Game *game =
            play("{'variables': {'boost': 0}, 'prefabs': {" TONIC(BOOST("boost")) "},"
                                                                                  " 'waves': {'2': {'enemies': [%s]}}}",
                 placed("post", 20, 20));
        play_steps(game, 5, IDLE);
        put_at_hero(game, "tonic");
        assert_near(play_variable(game, "boost"), 1);
        if (retries) {
            game_mode(game->world)->retry(game->world);
        } else {
            health_kill(game->world, play_health(game, "post"), NO_OBJECT);
        }
        play_steps(game, 100, IDLE);
        assert_near(play_variable(game, "boost"), 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pickups_script_follows_the_hero_through_a_door_and_down_the_stairs),
        cmocka_unit_test(the_script_of_a_death_waits_in_its_room),
        cmocka_unit_test(a_pickups_script_goes_on_in_the_next_scene_only_if_it_has_something_to_undo),
        cmocka_unit_test(a_script_without_its_object_goes_on_in_the_next_wave_and_ends_with_a_retry),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
