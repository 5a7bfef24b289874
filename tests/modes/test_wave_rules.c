// Checks that the kit's rules mean the same in a wave as in a scene.
#include "combat/phases.h"
#include "combat/shots/bullets_controller.h"
#include "kit/heroes.h"
#include "support/packs.h"
#include "support/scenes.h"

#define FOE_AT(x, y) "'waves': {'1': {'enemies': [{'id': 'post', 'position': [" #x ", " #y "]}]}}"

static float life_after(const char *actions)
{
    Game *game = play("{'hero': {'life': 3, 'components': {'rules': {'start': [%s], 'died': 'revive'}}}}", actions);
    play_steps(game, 2, IDLE);
    return hero_health(game->world, 0)->now.life;
}

TEST(healing_with_no_amount_gives_the_hero_its_starting_life)
{
    assert_near(life_after("{'damage': 2}, 'heal'"), 3);
    assert_near(life_after("'kill'"), 3);
    assert_near(life_after("{'if': 'wounded', 'then': {'damage': 1}}"), 3);
}

TEST(healing_by_an_amount_still_takes_the_hero_up_the_ladder)
{
    assert_near(life_after("{'heal': 2}"), 5);
    assert_near(life_after("{'heal': 2}, 'heal'"), 5);
}

TEST(a_retry_has_the_variables_and_the_score_that_the_wave_began_with)
{
    Game *game = play("{'variables': {'n': {'scope': 'game'}}, 'enemies': {'post': {'components': {'lifetime': 3, "
                      "'rules': {'start': [{'add': 1, 'to': 'n'}, {'score': 10}]}}}},"
                      "'waves': {'2': {'enemies': [%s]}}}",
                      placed("post", 50, 50));
    play_until(game, IDLE, "wave", "2");
    play_steps(game, 1, IDLE);
    assert_near(play_variable(game, "n"), 2);
    Game *again = play_keep(game_retry(game));
    assert_near(play_variable(again, "n"), 1);
    assert_int_equal(players_score(again->world), 10);
}

TEST(only_kills_count_as_ships_shot_down)
{
    Game *game = play("{'enemies': {'post': {'components': {'rules': {'step': {'score': 1}}}}}}");
    play_steps(game, 5, IDLE);
    assert_int_equal(players_tally(game->world).kills, 0);
    health_kill(game->world, play_health(game, "post"), NO_OBJECT);
    play_steps(game, 1, IDLE);
    assert_int_equal(players_tally(game->world).kills, 1);
}

TEST(a_ship_that_is_told_to_draw_nothing_draws_nothing)
{
    Game *game = play("{'enemies': {'post': {'render': {'type': 'none'}}}}");
    assert_int_equal(object_traits(game->world, play_object(game, "post"))->render.type, RENDER_NOTHING);
}

TEST(a_ship_with_no_area_starts_where_it_is_put_and_gets_no_warning)
{
    Diagnostics diagnostics = {0};
    Schema schema = game_schema();
    const Content *content = play_try_content(
        &schema, NULL, "{'enemies': {'post': {'components': {'motion': {'area': 'none'}}}}, " FOE_AT(320, -40) "}",
        &diagnostics);
    assert_int_equal(diagnostics.count, 0);
    assert_at(play_position(play_keep(game_create(content, GAME_OPTIONS(1))), "post"), 320, -40);
}

TEST(a_moving_solid_never_pushes_the_hero_out_of_its_area)
{
    const char *const movers[] = {"'drift': {'velocity': [-3, 0]}", "'motion': {'velocity': [-3, 0]}"};
    for (int32_t i = 0; i < COUNT_OF(movers); i++) {
        Game *game =
            play("{'prefabs': {'wall': {'body': {'width': 60, 'height': 400}, 'components': {'solid': {}, %s}}},"
                 "'enemies': {'post': {'components': {'rules': {'start': {'spawn': 'wall', 'offset': [400, 340]}}}}}}",
                 movers[i]);
        float least = INFINITY;
        for (int32_t step = 0; step < 250; step++) {
            play_steps(game, 1, IDLE);
            least = float_min(least, play_position(game, "hero").x);
        }
        assert_within(least, 11.5, 1.51); // it is pushed to the edge, and no further
    }
}

// The post is at (20, 400), so the hero is straight to its right.
static Vec2 first_bullet(const char *keys, const char *actions)
{
    Game *game = play("{'enemyWeapons': {'w': {'speed': 2, 'intensity': 0}}, 'enemies': {'post': {%s 'components': "
                      "{'motion': {'area': 'field'}, 'rules': {'start': [%s]}}}}, " FOE_AT(20, 400) "}",
                      keys, actions);
    play_steps(game, 1, IDLE);
    return (Vec2){bullets_of(game->world, BULLETS_PLAIN).vx[0], bullets_of(game->world, BULLETS_PLAIN).vy[0]};
}

TEST(a_ship_fires_the_way_that_it_faces_by_a_rule_and_by_a_mount)
{
    assert_at(first_bullet("", "{'fire': 'w'}"), 0, 2);
    assert_at(first_bullet("", "{'face': 'hero'}, {'fire': 'w'}"), 2, 0);
    assert_at(first_bullet("'weapons': [{'weapon': 'w'}],", "{'face': 'hero'}"), 2, 0);
    assert_at(first_bullet("", "{'face': 'hero'}, {'if': {'faces': 'hero'}, 'then': ['turnRound', {'fire': 'w'}]}"), -2,
              0);
}

TEST(forward_says_which_side_is_the_front)
{
    assert_at(first_bullet("'forward': 'left',", "{'fire': 'w'}"), -2, 0);
    assert_at(first_bullet("'forward': 'left', 'weapons': [{'weapon': 'w'}],", ""), -2, 0);
    assert_at(first_bullet("'forward': 'left',", "{'face': 'hero'}, {'fire': 'w'}"), 2, 0);
}

TEST(a_weapon_that_a_rule_fires_spins_and_each_ship_has_its_own_spiral)
{
    Game *game = play("{'enemyWeapons': {'w': {'speed': 1, 'spinDegrees': 90}}, 'enemies': {'post': {'components': "
                      "{'rules': {'step': {'fire': 'w'}}}}},"
                      "'waves': {'1': {'enemies': [%s, %s]}}}",
                      placed("post", 100, 100), placed("post", 200, 100));
    play_steps(game, 2, IDLE);
    const float expected[][2] = {{0, 1}, {0, 1}, {-1, 0}, {-1, 0}};
    for (int32_t i = 0; i < COUNT_OF(expected); i++) {
        assert_near(bullets_of(game->world, BULLETS_PLAIN).vx[i], expected[i][0]);
        assert_near(bullets_of(game->world, BULLETS_PLAIN).vy[i], expected[i][1]);
    }
}

static Game *boss(const char *components)
{
    return play("{'variables': {'n': {}}, 'enemyWeapons': {'a': {'intensity': 0}, 'b': {'intensity': 0}},"
                "'enemies': {'post': {'life': 100, 'weapons': [{'weapon': 'a'}], 'components': {%s},"
                "'phases': [{'belowLife': 0.5, 'weapons': [{'weapon': 'b'}]}, {'after': 10, 'weapons': []}]}}}",
                components);
}

TEST(rules_hear_a_phase_begin_and_can_test_it_as_a_state)
{
    Game *game =
        boss("'rules': {'phase': {'if': [{'amount': 2}, {'state': 'phase2'}], 'then': {'add': 1, 'to': 'n'}}}");
    health_damage(game->world, play_health(game, "post"), 50, NO_OBJECT, (Vec2){0, 0});
    play_steps(game, 1, IDLE);
    assert_near(play_variable(game, "n"), 1);
    assert_int_equal(play_count(game, 30, IDLE, "shot", "b"), 10);
    assert_int_equal(phases_begun(game->world, play_object(game, "post")), 2);
    assert_near(play_variable(game, "n"), 1);
}

TEST(phases_run_beside_a_state_machine_and_a_rule_can_go_to_one)
{
    Game *game = boss("'stateMachine': {'initial': 'Calm', 'states': {'Calm': {'transitions': {'to': 'Angry', 'after': "
                      "3}}, 'Angry': {'enter': {'go': 'phase2'}}}}");
    assert_int_equal(play_until(game, IDLE, "phase", "post"), 4);
    assert_int_equal(play_count(game, 5, IDLE, "changed", "post"), 0);
    assert_int_equal(play_events(game, "shot", "b"), 1);
}

TEST(a_state_can_do_all_that_a_phase_does)
{
    const char *tables = "'enemyWeapons': {'a': {'intensity': 0}, 'b': {'intensity': 0}}, 'movements': {'fall': "
                         "{'movements': [{'type': 'path', 'points': [[0, 100]], 'speed': 2}]}},";
    Game *with_phase =
        play("{%s 'enemies': {'post': {'life': 100, 'weapons': [{'weapon': 'a'}], 'phases': [{'belowLife': 0.5, "
             "'weapons': [{'weapon': 'b'}], 'movement': 'fall', 'clearsShots': true}]}}}",
             tables);
    Game *with_state =
        play("{%s 'enemies': {'post': {'life': 100, 'weapons': [{'weapon': 'a'}], 'components': {'stateMachine': "
             "{'initial': 'A', 'states': {"
             "'A': {'transitions': {'to': 'B', 'on': 'damaged', 'if': {'belowLife': 0.5}}},"
             "'B': {'enter': ['clearShots', {'setWeapons': [{'weapon': 'b'}]}, {'setMovement': 'fall'}]}}}}}}}",
             tables);
    Game *games[] = {with_phase, with_state};
    for (int32_t i = 0; i < COUNT_OF(games); i++) {
        play_steps(games[i], 5, IDLE);
        health_damage(games[i]->world, play_health(games[i], "post"), 50, NO_OBJECT, (Vec2){0, 0});
        play_steps(games[i], 1, IDLE);
        assert_true(bullets_count(games[i]->world) <= 1);
        float before = play_position(games[i], "post").y;
        assert_int_equal(play_count(games[i], 10, IDLE, "shot", "b"), 10);
        assert_int_equal(play_events(games[i], "shot", "a"), 0);
        assert_near(play_position(games[i], "post").y - before, 20);
    }
}

TEST(a_rules_music_lasts_until_the_next_wave)
{
    Game *game = play("{'sounds': {'tune': {'file': 'tune.ogg'}}, 'enemies': {'post': {'components': {'lifetime': 5, "
                      "'rules': {'start': {'music': 'tune'}}}}},"
                      "'waves': {'2': {'delay': 60}}}");
    play_steps(game, 1, IDLE);
    assert_int_not_equal(game_music(game->world), NONE);
    play_until(game, IDLE, "wave", "2");
    assert_int_equal(game_music(game->world), NONE);
}

TEST(a_retry_with_no_room_for_the_hero_is_lost_again)
{
    Game *game = play("{'game': {'limits': {'objects': 4}}}");
    World *world = game->world;
    object_destroy(world, player_hero(world, 0));
    play_steps(game, 1, IDLE);
    Traits traits = *object_traits(world, play_health(game, "post")->base.owner);
    while (object_exists(world, object_create(world, &traits, NO_OBJECT))) {
    }
    Game *again = play_keep(game_retry(game));
    play_steps(again, 1, IDLE);
    assert_int_equal(again->world->state->status, STATUS_LOST);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_retry_with_no_room_for_the_hero_is_lost_again),
        cmocka_unit_test(healing_with_no_amount_gives_the_hero_its_starting_life),
        cmocka_unit_test(healing_by_an_amount_still_takes_the_hero_up_the_ladder),
        cmocka_unit_test(a_retry_has_the_variables_and_the_score_that_the_wave_began_with),
        cmocka_unit_test(only_kills_count_as_ships_shot_down),
        cmocka_unit_test(a_ship_that_is_told_to_draw_nothing_draws_nothing),
        cmocka_unit_test(a_ship_with_no_area_starts_where_it_is_put_and_gets_no_warning),
        cmocka_unit_test(a_moving_solid_never_pushes_the_hero_out_of_its_area),
        cmocka_unit_test(a_ship_fires_the_way_that_it_faces_by_a_rule_and_by_a_mount),
        cmocka_unit_test(forward_says_which_side_is_the_front),
        cmocka_unit_test(a_weapon_that_a_rule_fires_spins_and_each_ship_has_its_own_spiral),
        cmocka_unit_test(rules_hear_a_phase_begin_and_can_test_it_as_a_state),
        cmocka_unit_test(phases_run_beside_a_state_machine_and_a_rule_can_go_to_one),
        cmocka_unit_test(a_state_can_do_all_that_a_phase_does),
        cmocka_unit_test(a_rules_music_lasts_until_the_next_wave),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
