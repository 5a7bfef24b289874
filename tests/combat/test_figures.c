// Tests movement that draws a figure, dives and touches, and the phases of a boss.
#include "support/play.h"

static Game *moving(const char *moves, double x, double y)
{
    return play("{'movements': {'way': {'movements': [%s]}}, 'enemies': {'post': {'movement': 'way'}},"
                " 'hero': {'life': 100}, 'waves': {'1': {'enemies': [%s]}}}",
                moves, placed("post", x, y));
}

static Vec2 after(Game *game, int32_t steps)
{
    play_steps(game, steps, IDLE);
    return play_position(game, "post");
}

#define assert_after(game, steps, its_x, its_y) \
    do { \
        Vec2 at = after(game, steps); \
        assert_within(at.x, its_x, 0.05); \
        assert_within(at.y, its_y, 0.05); \
    } while (0)

TEST(a_weave_is_a_figure_of_eight_that_keeps_its_place)
{
    Game *game = moving("{'type': 'weave', 'size': {'x': 100, 'y': 20}, 'period': 80}", 320, 100);
    assert_after(game, 10, 390.71, 120);
    assert_after(game, 10, 420, 100);
    assert_after(game, 40, 220, 100);
    assert_after(game, 20 + 50 * 80, 320, 100);
}

TEST(an_orbit_starts_at_its_top_and_goes_clockwise)
{
    Game *game = moving("{'type': 'orbit', 'size': 50, 'period': 40}", 320, 100);
    assert_after(game, 10, 370, 150);
    assert_after(game, 10, 320, 200);
    assert_after(game, 20, 320, 100);
}

TEST(a_figure_is_mirrored_by_side)
{
    const char *move = "{'type': 'path', 'points': [{'x': 60, 'y': 0}], 'speed': 2, 'mirror': 'bySide'}";
    Game *left = moving(move, 100, 100);
    Game *right = moving(move, 540, 100);
    assert_after(left, 30, 160, 100);
    assert_after(right, 30, 480, 100);
}

TEST(a_path_is_followed_at_its_speed_and_then_the_next_move_takes_its_turn)
{
    Game *game =
        moving("{'type': 'path', 'points': [{'x': 100, 'y': 0}, {'x': 100, 'y': 50}], 'speed': 5, 'smooth': false},"
               "{'type': 'hold', 'intensity': 7}",
               100, 100);
    assert_after(game, 20, 200, 100);
    assert_after(game, 10, 200, 150);
    assert_after(game, 7, 200, 150);
    assert_after(game, 1, 205, 150);
}

TEST(a_smooth_path_cuts_its_corners_and_still_ends_at_its_last_point)
{
    Game *game = moving("{'type': 'path', 'points': [{'x': 100, 'y': 0}, {'x': 100, 'y': 100}], 'speed': 1},"
                        "{'type': 'hold', 'intensity': 500}",
                        100, 100);
    for (int32_t i = 0; i < 200; i++) {
        assert_true(vec_length(vec_subtract(after(game, 1), (Vec2){200, 100})) > 10);
    }
    assert_after(game, 0, 200, 200);
}

TEST(a_ship_keeps_its_distance_from_the_hero)
{
    const char *move = "{'type': 'keepDistance', 'distance': 200, 'speed': 4}";
    Game *far = moving(move, 320, 20);
    Game *near = moving(move, 320, 300);
    assert_after(far, 5, 320, 40);
    assert_after(far, 100, 320, 200);
    assert_after(near, 100, 320, 200);
}

static const char dive[] = "{'type': 'dive', 'speed': 8}, {'type': 'hold', 'intensity': 5000}";

TEST(a_dive_passes_through_the_hero_harmlessly_and_comes_home_from_the_top)
{
    Game *game = moving(dive, 100, 100);
    float lowest = 0;
    float nearest = INFINITY;
    bool came_from_top = false;
    for (int32_t i = 0; i < 200; i++) {
        Vec2 at = after(game, 1);
        came_from_top |= lowest > 480 && at.y < 10 && at.x == 100;
        lowest = float_max(lowest, at.y);
        nearest = float_min(nearest, vec_length(vec_subtract(at, (Vec2){320, 400})));
    }
    assert_true(came_from_top);
    assert_true(nearest <= 4);
    assert_near(play_health(game, "hero")->now.life, 100);
    assert_after(game, 0, 100, 100);
}

TEST(contact_damage_hurts_at_any_speed)
{
    for (int32_t speed = 3; speed < 1000; speed *= 3) {
        Game *game = play("{'movements': {'way': {'movements': [{'type': 'dive', 'speed': %d}, {'type': 'hold', "
                          "'intensity': 5000}]}},"
                          " 'enemies': {'post': {'movement': 'way', 'contactDamage': 2}}, 'hero': {'life': 9, "
                          "'invulnerability': 60}}",
                          speed);
        assert_int_equal(play_count(game, 400, IDLE, "damaged", NULL), 1);
        assert_near(play_health(game, "hero")->now.life, 7);
    }
}

static Game *boss(const char *phases)
{
    return play(
        "{'enemyWeapons': {'a': {'intensity': 9, 'speed': 0.1}, 'b': {'intensity': 9, 'speed': 0.1}},"
        " 'movements': {'right': {'movements': [{'type': 'path', 'points': [{'x': 500, 'y': 0}], 'speed': 1}]}},"
        " 'enemies': {'post': {'weapons': [{'weapon': 'a'}], 'phases': [%s]}}}",
        phases);
}

static void hurt(Game *game, float amount)
{
    health_damage(game->world, play_health(game, "post"), amount, NO_OBJECT, (Vec2){0, 0});
}

TEST(a_phase_begins_at_its_share_of_life_and_changes_only_what_it_gives)
{
    Game *game = boss("{'belowLife': 0.5, 'weapons': [{'weapon': 'b'}]}, {'belowLife': 0.2, 'movement': 'right'}");
    hurt(game, 49);
    assert_int_equal(play_count(game, 100, IDLE, "shot", "a"), 10);
    hurt(game, 1);
    assert_int_equal(play_count(game, 1, IDLE, "phase", "post"), 1);
    assert_int_equal(play_count(game, 100, IDLE, "shot", "b"), 10);
    assert_int_equal(play_count(game, 100, IDLE, "shot", "a"), 0);
    assert_after(game, 0, 20, 20);

    hurt(game, 30);
    play_steps(game, 1, IDLE);
    assert_int_equal(play_count(game, 100, IDLE, "shot", "b"), 10);
    assert_after(game, 0, 120, 20);
}

TEST(a_phase_begins_after_its_time_and_may_clear_the_shots)
{
    Game *game = boss("{'after': 45}, {'after': 30, 'weapons': [], 'clearsShots': true}");
    assert_int_equal(play_until(game, IDLE, "phase", NULL), 45);
    assert_int_equal(bullets_of(game->world, BULLETS_PLAIN).count, 4);
    assert_int_equal(play_until(game, IDLE, "phase", NULL), 75);
    assert_int_equal(play_count(game, 100, IDLE, "shot", NULL), 0);
    assert_int_equal(bullets_of(game->world, BULLETS_PLAIN).count, 0);
}

TEST(one_great_hit_passes_through_every_phase_in_order)
{
    Game *game = boss("{'belowLife': 0.6, 'movement': 'right'}, {'belowLife': 0.3, 'weapons': [{'weapon': 'b'}]}");
    hurt(game, 90);
    assert_int_equal(play_count(game, 5, IDLE, "phase", NULL), 2);
}

TEST(a_part_with_a_bounty_scores_when_shot_off_and_not_when_its_ship_dies)
{
    const char *part = "'components': {'health': {'life': 5, 'team': 1}, 'bounty': 7}";
    Game *game =
        play("{'enemies': {'post': {'killPoints': 100, 'children': [{'name': 'left', %s}, {'name': 'right', %s}]}}}",
             part, part);
    health_damage(game->world, play_health(game, "left"), 5, NO_OBJECT, (Vec2){0, 0});
    play_steps(game, 1, IDLE);
    assert_int_equal(players_score(game->world), 7);
    assert_int_equal(play_census(game, "left"), 0);
    hurt(game, 100);
    play_steps(game, 1, IDLE);
    assert_int_equal(players_score(game->world), 107);
    assert_int_equal(game->world->state->status, STATUS_WON);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_weave_is_a_figure_of_eight_that_keeps_its_place),
        cmocka_unit_test(an_orbit_starts_at_its_top_and_goes_clockwise),
        cmocka_unit_test(a_figure_is_mirrored_by_side),
        cmocka_unit_test(a_path_is_followed_at_its_speed_and_then_the_next_move_takes_its_turn),
        cmocka_unit_test(a_smooth_path_cuts_its_corners_and_still_ends_at_its_last_point),
        cmocka_unit_test(a_ship_keeps_its_distance_from_the_hero),
        cmocka_unit_test(a_dive_passes_through_the_hero_harmlessly_and_comes_home_from_the_top),
        cmocka_unit_test(contact_damage_hurts_at_any_speed),
        cmocka_unit_test(a_phase_begins_at_its_share_of_life_and_changes_only_what_it_gives),
        cmocka_unit_test(a_phase_begins_after_its_time_and_may_clear_the_shots),
        cmocka_unit_test(one_great_hit_passes_through_every_phase_in_order),
        cmocka_unit_test(a_part_with_a_bounty_scores_when_shot_off_and_not_when_its_ship_dies),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
