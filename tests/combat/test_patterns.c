// Tests spirals and bursts, and bullets that don't fly straight.
#include "support/play.h"

#include "base/trig.h"

// Starts a game with an enemy at (320, 90) whose muzzle is at (320, 100). Its weapon fires at once, and then waits for
// a long time.
static Game *fire(const char *weapon)
{
    return play("{'enemyWeapons': {'gun': {'speed': 2, 'intensity': [{'min': 0, 'max': 0, 'type': 'pause'}, 5000], %s},"
                "                  'piece': {'speed': 3, 'count': 3, 'spreadDegrees': 180}},"
                " 'enemies': {'post': {'weapons': [{'weapon': 'gun'}]}}, 'hero': {'life': 100},"
                " 'waves': {'1': {'enemies': [%s]}}}",
                weapon, placed("post", 320, 90));
}

static Game *fired(const char *weapon)
{
    Game *game = fire(weapon);
    play_until(game, IDLE, "shot", NULL);
    return game;
}

static Vec2 velocity_of(const Game *game, int32_t index)
{
    Bullets bullets = bullets_of(game->world, BULLETS_PLAIN);
    assert_true(index < bullets.count);
    return (Vec2){bullets.vx[index], bullets.vy[index]};
}

static float x_of(const Game *game)
{
    assert_true(bullets_of(game->world, BULLETS_PLAIN).count > 0);
    return bullets_of(game->world, BULLETS_PLAIN).x[0];
}

TEST(a_burst_fires_its_volleys_before_the_slots_wait)
{
    Game *game = fire("'burst': 3, 'burstGap': 4");
    int32_t first = play_until(game, IDLE, "shot", NULL);
    assert_int_equal(play_until(game, IDLE, "shot", NULL), first + 5);
    assert_int_equal(play_until(game, IDLE, "shot", NULL), first + 10);
    assert_int_equal(play_until(game, IDLE, "shot", NULL), first + 10 + 5001 + 1);
}

TEST(a_volley_of_patterns_plays_the_weapons_sound_once)
{
    Game *game =
        play("{'patterns': {'one': ['fire']},"
             " 'enemyWeapons': {'gun': {'pattern': 'one', 'count': 5, 'spreadDegrees': 360, 'sound': 'menuSelect'}},"
             " 'enemies': {'post': {'weapons': [{'weapon': 'gun'}]}}, 'waves': {'1': {'enemies': [%s]}}}",
             placed("post", 320, 90));
    play_until(game, IDLE, "shot", "gun");
    assert_int_equal(play_events(game, "shot", "gun"), 5);
    int32_t sounds = 0;
    for (int32_t i = 0; i < game->world->event_count; i++) {
        sounds += cue_index(game->world->events[i].sound) != NONE;
    }
    assert_int_equal(sounds, 1);
}

TEST(a_tap_fires_a_whole_burst_of_the_heros)
{
    Game *game = play(
        "{'heroWeapons': {'gun': {'burst': 4, 'intensity': 50}}, 'ladder': {'1': {'weapons': [{'weapon': 'gun'}]}}}");
    int32_t shots = play_count(game, 1, FIRING, "shot", NULL);
    assert_int_equal(shots + play_count(game, 300, IDLE, "shot", NULL), 4);
}

TEST(a_spiral_turns_each_volley_from_the_last)
{
    Game *game = fired("'burst': 5, 'burstGap': 0, 'spinDegrees': 30");
    play_steps(game, 4, IDLE);
    for (int32_t i = 0; i < 5; i++) {
        Vec2 wanted = vec_scale(trig_direction(90 + 30 * (float)i), 2);
        assert_at(velocity_of(game, i), wanted.x, wanted.y);
    }
}

TEST(a_bullet_gains_speed_up_to_its_limit_and_loses_it_down_to_its_limit)
{
    Game *game = fired("'acceleration': 0.5, 'maxSpeed': 4.2");
    assert_at(velocity_of(game, 0), 0, 2.5);
    play_steps(game, 20, IDLE);
    assert_at(velocity_of(game, 0), 0, 4.2);

    game = fired("'acceleration': -0.3, 'minSpeed': 0.25");
    play_steps(game, 100, IDLE);
    assert_at(velocity_of(game, 0), 0, 0.25);
}

TEST(a_curving_bullet_comes_round_and_does_not_circle_for_ever)
{
    Game *game = fired("'curveDegrees': 6");
    play_steps(game, 14, IDLE);
    assert_at(velocity_of(game, 0), -2, 0);
    play_steps(game, 45, IDLE);
    assert_within(x_of(game), 320, 0.01);
    play_steps(game, STEERING_USUAL_LIFETIME - 60, IDLE);
    assert_int_equal(bullets_of(game->world, BULLETS_PLAIN).count, 1);
    play_steps(game, 1, IDLE);
    assert_int_equal(bullets_of(game->world, BULLETS_PLAIN).count, 0);
}

TEST(a_weaving_bullet_swings_evenly_about_its_line)
{
    Game *game = fired("'weaveDegrees': 50, 'weaveSteps': 40");
    float least = 320;
    float most = 320;
    for (int32_t i = 1; i < 80; i++) {
        play_steps(game, 1, IDLE);
        least = float_min(least, x_of(game));
        most = float_max(most, x_of(game));
    }
    assert_within(x_of(game), 320, 0.01);
    assert_within(most - 320, 10, 1.5);
    assert_within(320 - least, 10, 1.5);
}

TEST(a_homing_bullet_finds_a_hero_that_a_straight_one_misses_but_only_while_it_homes)
{
    const char *const weapons[] = {"'homingDegrees': 2, 'homingSteps': 1000", "'homingDegrees': 2, 'homingSteps': 3",
                                   "'count': 1"};
    for (int32_t i = 0; i < COUNT_OF(weapons); i++) {
        Game *game = fire(weapons[i]);
        play_steps(game, 40, (InputState){.move_x = INPUT_AXIS_FULL});
        assert_int_equal(play_count(game, 400, IDLE, "damaged", "hero"), i == 0);
    }
}

TEST(a_homing_bullet_turns_no_faster_than_it_may)
{
    Game *game = fire("'homingDegrees': 2");
    transform_set_position(game->world, player_hero(game->world, 0), (Vec2){20, 340});
    play_until(game, IDLE, "shot", NULL);
    Vec2 wanted = vec_scale(trig_direction(92), 2);
    assert_at(velocity_of(game, 0), wanted.x, wanted.y);
}

TEST(a_bullet_bounces_as_often_as_it_says_at_any_speed)
{
    for (int32_t speed = 7; speed < 1000; speed *= 3) {
        Game *game = play("{'enemyWeapons': {'gun': {'speed': %d, 'bounces': 3, 'intensity': [{'min': 0, 'max': 0, "
                          "'type': 'pause'}, 9000]}},"
                          " 'enemies': {'post': {'weapons': [{'weapon': 'gun', 'angle': 0}]}}}",
                          speed);
        play_until(game, IDLE, "shot", NULL);
        int32_t turns = 0;
        for (float before = 1; bullets_of(game->world, BULLETS_PLAIN).count > 0; play_steps(game, 1, IDLE)) {
            turns += velocity_of(game, 0).x * before < 0;
            before = velocity_of(game, 0).x;
            assert_true(game->world->state->step < 1000);
        }
        assert_in_range(turns, speed < 500 ? 3 : 2, 3); // the fastest is gone in the step of its last
    }
}

TEST(a_bullet_splits_along_its_path_when_its_lifetime_ends)
{
    Game *game = fired("'lifetime': 10, 'splitInto': 'piece'");
    assert_int_equal(play_count(game, 9, IDLE, "shot", NULL), 0);
    assert_int_equal(play_count(game, 1, IDLE, "shot", "piece"), 3);
    Bullets bullets = bullets_of(game->world, BULLETS_PLAIN);
    assert_int_equal(bullets.count, 3);
    assert_at(((Vec2){bullets.x[0], bullets.y[0]}), 323, 120);
    assert_at(((Vec2){bullets.x[1], bullets.y[1]}), 320, 123);
    assert_at(((Vec2){bullets.x[2], bullets.y[2]}), 317, 120);
}

TEST(a_bullet_that_splits_into_itself_only_fills_the_pool)
{
    Game *game = play(
        "{'game': {'limits': {'bullets': 500}}, 'enemies': {'post': {'weapons': [{'weapon': 'gun'}]}},"
        " 'enemyWeapons': {'gun': {'speed': 0.1, 'intensity': 0, 'count': 9, 'lifetime': 1, 'splitInto': 'gun'}}}");
    assert_int_equal(play_count(game, 30, IDLE, "poolFull", "bullets"), 1);
    assert_in_range(bullets_of(game->world, BULLETS_PLAIN).count, 490, 500);
}

TEST(a_split_needs_a_lifetime_and_bullets)
{
    const char *const weapons[] = {"{'a': {'splitInto': 'a'}}",
                                   "{'a': {'lifetime': 5, 'splitInto': 'b'}, 'b': {'type': 'laser'}}"};
    for (int32_t i = 0; i < COUNT_OF(weapons); i++) {
        Schema schema = game_schema();
        Diagnostics diagnostics = {0};
        assert_null(play_try_content(&schema, NULL, formatted("{'enemyWeapons': %s}", weapons[i]), &diagnostics));
        assert_int_equal(diagnostics.errors, 1);
        for (int32_t d = 0; d < diagnostics.count; d++) {
            if (diagnostics.items[d].severity == SEVERITY_ERROR) {
                assert_string_equal(diagnostics.items[d].path, "enemyWeapons.a.splitInto");
            }
        }
        diagnostics_free(&diagnostics);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_burst_fires_its_volleys_before_the_slots_wait),
        cmocka_unit_test(a_volley_of_patterns_plays_the_weapons_sound_once),
        cmocka_unit_test(a_tap_fires_a_whole_burst_of_the_heros),
        cmocka_unit_test(a_spiral_turns_each_volley_from_the_last),
        cmocka_unit_test(a_bullet_gains_speed_up_to_its_limit_and_loses_it_down_to_its_limit),
        cmocka_unit_test(a_curving_bullet_comes_round_and_does_not_circle_for_ever),
        cmocka_unit_test(a_weaving_bullet_swings_evenly_about_its_line),
        cmocka_unit_test(a_homing_bullet_finds_a_hero_that_a_straight_one_misses_but_only_while_it_homes),
        cmocka_unit_test(a_homing_bullet_turns_no_faster_than_it_may),
        cmocka_unit_test(a_bullet_bounces_as_often_as_it_says_at_any_speed),
        cmocka_unit_test(a_bullet_splits_along_its_path_when_its_lifetime_ends),
        cmocka_unit_test(a_bullet_that_splits_into_itself_only_fills_the_pool),
        cmocka_unit_test(a_split_needs_a_lifetime_and_bullets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
