// Tests lifetimes, kill zones, checkpoints, respawning, pickups and sensors.
#include "kit/lifetime.h"
#include "kit/respawn.h"
#include "support/scenes.h"

#define MORTAL "'health': {'life': 3}, 'respawn': {'delay': 10}"

static const char *zone(const char *name, const char *type, double x, const char *settings)
{
    return thing(name, x, 380, formatted("'%s': {'width': 20, 'height': 40, %s}", type, settings), "");
}

static Respawn *respawn_of(const Game *game)
{
    return component_get(game->world, play_object(game, "hero"), &respawn_component);
}

TEST(a_lifetime_removes_its_object_after_its_steps)
{
    Game *game =
        play_scene_with("'prefabs': {'ball': {'components': {'lifetime': 5}}},", "",
                        thing("bar", 0, 0, "'lifetime': {'steps': 20}, 'rules': {'start': {'spawn': 'ball'}}", ""));
    play_steps(game, 5, IDLE);
    assert_int_equal(play_census(game, "ball"), 1);
    assert_int_equal(
        ((const Lifetime *)component_get(game->world, play_object(game, "bar"), &lifetime_component))->remaining, 15);
    play_steps(game, 1, IDLE);
    assert_int_equal(play_census(game, "ball"), 0);
    play_steps(game, 14, IDLE);
    assert_int_equal(play_census(game, "bar"), 0);
}

TEST(a_kill_zone_kills_by_the_centre_and_respawn_brings_back_after_its_delay)
{
    Game *game = play_scene(FLOOR, "%s, %s", runner(0, 400, "", MORTAL), zone("pit", "killZone", 100, ""));
    health_shield(game->world, play_health(game, "hero"), 1000);
    int32_t died = play_until(game, RIGHT, "died", "hero");
    assert_near(feet(game).x, 90);
    play_steps(game, 5, RIGHT);
    assert_near(feet(game).x, 90);
    assert_int_equal(play_until(game, IDLE, "respawned", "hero"), died + 10);
    assert_int_equal(play_events(game, "revived", "hero"), 1);
    assert_at(feet(game), 0, 400);
    assert_near(play_health(game, "hero")->now.life, 3);
    assert_int_equal(game->world->state->status, STATUS_PLAYING);
    assert_int_equal(kit_stats(game->world)->respawns, 1);
}

TEST(no_fall_is_too_fast_for_a_kill_zone)
{
    Game *game = play_scene("", "%s, %s", runner(0, 0, "'gravity': 500", "'health': {}"),
                            thing("pit", 0, 3000, "'killZone': {'width': 99, 'height': 1}", ""));
    play_steps(game, 9, IDLE);
    assert_int_equal(game->world->state->status, STATUS_LOST);
}

TEST(a_kill_zone_sends_back_what_has_no_health_or_cannot_die)
{
    for (int32_t has_health = 0; has_health < 2; has_health++) {
        Game *game = play_scene(FLOOR, "%s, %s", runner(0, 400, "", has_health ? MORTAL : "'respawn': {'delay': 0}"),
                                zone("pit", "killZone", 100, ""));
        game_make_invulnerable(game);
        assert_int_equal(play_count(game, 45, RIGHT, "respawned", "hero"), 1);
        assert_int_equal(kit_stats(game->world)->deaths, 0);
    }
}

TEST(a_kill_zone_with_a_tag_spares_the_rest)
{
    Game *game = play_scene("", "%s, %s, %s", thing("wood", 0, 380, "'health': {}", "'tags': ['burns']"),
                            thing("stone", 0, 380, "'health': {}", ""), zone("fire", "killZone", 0, "'tag': 'burns'"));
    play_steps(game, 1, IDLE);
    assert_int_equal(play_census(game, "wood"), 0);
    assert_int_equal(play_census(game, "stone"), 1);
}

TEST(a_checkpoint_never_replaces_one_of_higher_priority)
{
    Game *game = play_scene(
        FLOOR, "%s, %s, %s, %s", runner(0, 400, "", MORTAL), zone("first", "checkpoint", 50, "'priority': -1"),
        zone("second", "checkpoint", 100, "'priority': 2"), zone("third", "checkpoint", 150, "'priority': 2"));
    assert_int_equal(play_count(game, 70, RIGHT, "reached", "hero"), 3);
    assert_near(respawn_of(game)->point.x, 150);
    assert_int_equal(play_count(game, 70, LEFT, "reached", "hero"), 1);
    assert_at(respawn_of(game)->point, 100, 380);
    assert_int_equal(play_count(game, 35, RIGHT, "reached", "hero"), 0);
}

TEST(a_checkpoint_can_be_for_the_first_only_and_can_name_its_spawn_point)
{
    Game *game =
        play_scene(FLOOR, "%s, %s, %s, %s", runner(0, 400, "", MORTAL), thing("early", 50, 380, "'respawn': {}", ""),
                   zone("flag", "checkpoint", 50, "'once': true, 'spawnPoint': 'bed'"), thing("bed", 7, 8, "", ""));
    assert_int_equal(play_count(game, 40, RIGHT, "reached", "early"), 1);
    assert_near(respawn_of(game)->point.x, 0);
    const Respawn *early = component_get(game->world, play_object(game, "early"), &respawn_component);
    assert_at(early->point, 7, 8);
}

TEST(respawn_can_be_triggered_and_its_point_set_and_may_leave_health_alone)
{
    Game *game = play_scene(
        FLOOR, "%s", runner(0, 400, "", "'health': {'life': 3}, 'respawn': {'delay': 4, 'restoresHealth': false}"));
    health_damage(game->world, play_health(game, "hero"), 1, NO_OBJECT, (Vec2){0, 0});
    respawn_set_point(respawn_of(game), (Vec2){70, 100});
    respawn_trigger(respawn_of(game));
    play_steps(game, 2, IDLE);
    respawn_trigger(respawn_of(game));
    assert_int_equal(play_until(game, RIGHT, "respawned", "hero"), 5);
    assert_at(play_position(game, "hero"), 70, 100);
    assert_at(motion_velocity(play_motion(game, "hero")), 0, 0);
    assert_near(play_health(game, "hero")->now.life, 2);
}

TEST(a_pickup_is_collected_by_a_touch_of_the_body_and_goes)
{
    Game *game = play_scene(FLOOR, "%s, %s, %s", runner(0, 400, "", ""), zone("coin", "pickup", 60, ""),
                            thing("crate", 60, 388, "", "'body': {'type': 'dynamic'}"));
    ((Solid *)component_get(game->world, play_object(game, "crate"), &solid_component))->base.enabled = false;
    assert_int_equal(play_until(game, RIGHT, "collected", "coin"), 14);
    assert_int_equal(play_events(game, "collected", "hero"), 1);
    assert_int_equal(play_census(game, "coin"), 0);
    assert_int_equal(kit_stats(game->world)->pickups, 1);
}

TEST(a_pickup_goes_to_one_of_two_that_touch_it_at_once)
{
    Game *game = play_scene("", "%s, %s, %s", thing("a", 0, 380, "'motion': {}", ""),
                            thing("b", 0, 380, "'motion': {}", ""), zone("coin", "pickup", 0, ""));
    assert_int_equal(play_count(game, 3, IDLE, "collected", NULL), 1);
}

TEST(a_pickup_that_stays_is_collected_at_each_entry_and_a_tag_says_by_whom)
{
    Game *game =
        play_scene(FLOOR, "%s, %s, %s, %s", runner(0, 400, "", ""), zone("well", "pickup", 50, "'once': false"),
                   zone("bone", "pickup", 50, "'tag': 'dog'"), thing("dog", 900, 380, "", "'tags': ['dog']"));
    assert_int_equal(play_count(game, 40, RIGHT, "collected", NULL) + play_count(game, 40, LEFT, "collected", NULL), 2);
    transform_teleport(game->world, play_object(game, "dog"), (Vec2){50, 380});
    assert_int_equal(play_count(game, 1, IDLE, "collected", "bone"), 1);
}

TEST(a_sensor_counts_who_is_inside)
{
    const char *plate = thing("plate", 50, 380,
                              "'sensor': {'width': 20, 'height': 40}, 'rules': {'entered': {'if': {'amount': 2}, "
                              "'then': {'set': 'crowded'}}, 'exited': {'if': {'amount': 0}, 'then': {'set': 'empty'}}}",
                              "");
    Game *game = play_scene_with("'variables': {'crowded': 0, 'empty': 0},", FLOOR,
                                 formatted("%s, %s, %s", runner(0, 400, "", ""), plate,
                                           thing("cat", 50, 380, "'motion': {}, 'lifetime': 60", "")));
    assert_int_equal(play_count(game, 40, RIGHT, "exited", "hero"), 1);
    assert_near(play_variable(game, "crowded"), 1);
    assert_near(play_variable(game, "empty"), 0);
    play_steps(game, 21, IDLE);
    assert_near(play_variable(game, "empty"), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lifetime_removes_its_object_after_its_steps),
        cmocka_unit_test(a_kill_zone_kills_by_the_centre_and_respawn_brings_back_after_its_delay),
        cmocka_unit_test(no_fall_is_too_fast_for_a_kill_zone),
        cmocka_unit_test(a_kill_zone_sends_back_what_has_no_health_or_cannot_die),
        cmocka_unit_test(a_kill_zone_with_a_tag_spares_the_rest),
        cmocka_unit_test(a_checkpoint_never_replaces_one_of_higher_priority),
        cmocka_unit_test(a_checkpoint_can_be_for_the_first_only_and_can_name_its_spawn_point),
        cmocka_unit_test(respawn_can_be_triggered_and_its_point_set_and_may_leave_health_alone),
        cmocka_unit_test(a_pickup_is_collected_by_a_touch_of_the_body_and_goes),
        cmocka_unit_test(a_pickup_goes_to_one_of_two_that_touch_it_at_once),
        cmocka_unit_test(a_pickup_that_stays_is_collected_at_each_entry_and_a_tag_says_by_whom),
        cmocka_unit_test(a_sensor_counts_who_is_inside),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
