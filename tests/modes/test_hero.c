// Tests the hero: steering, the ladder, pods, hits, bonus ships and upgrades.
#include "support/play.h"

#define LADDER \
    "'heroWeapons': {'a': {'intensity': 9}, 'b': {'intensity': 4}}," \
    "'ladder': {'1': {'weapons': [{'weapon': 'a'}]}, '2': {'weapons': [{'weapon': 'a'}, {'weapon': 'a'}]}," \
    " '10': {'automatedWeapons': [{'weapon': 'b', 'position': {'x': -20, 'y': -15}}, {'weapon': 'b'}]}}"

static Game *at_life(float life)
{
    return play("{" LADDER ", 'hero': {'life': %g, 'pod': {}}}", (double)life);
}

static InputState pointing_at(float x, float y)
{
    InputState input = {0};
    input_point_at(&input, (Vec2){x, y});
    return input;
}

TEST(keys_move_the_hero_at_its_speed_within_its_area)
{
    Game *game = play("{}");
    play_steps(game, 2, (InputState){.move_x = INPUT_AXIS_FULL});
    assert_at(play_position(game, "hero"), 330, 400);
    play_steps(game, 200, (InputState){.move_x = -INPUT_AXIS_FULL, .move_y = -INPUT_AXIS_FULL});
    assert_at(play_position(game, "hero"), 10, 330);
}

TEST(the_hero_heads_for_the_pointer_unless_a_key_is_down)
{
    Game *game = play("{}");
    InputState input = pointing_at(332, 416);
    play_steps(game, 1, input);
    assert_at(play_position(game, "hero"), 323, 404);
    play_steps(game, 9, input);
    assert_at(play_position(game, "hero"), 332, 416);
    input.move_x = -INPUT_AXIS_FULL;
    play_steps(game, 1, input);
    assert_at(play_position(game, "hero"), 327, 416);
}

TEST(the_highest_rung_at_or_below_its_life_applies)
{
    assert_int_equal(play_count(at_life(1), 100, FIRING, "shot", "a"), 10);
    assert_int_equal(play_count(at_life(9.5F), 100, FIRING, "shot", "a"), 20);
    assert_int_equal(play_count(at_life(99), 100, FIRING, "shot", "a"), 0);
    assert_int_equal(play_count(at_life(99), 100, IDLE, "shot", "b"), 40);
}

TEST(a_manual_gun_fires_at_once_and_an_automatic_one_after_a_full_wait)
{
    Game *game = at_life(1);
    assert_int_equal(play_count(game, 33, IDLE, "shot", NULL), 0);
    assert_int_equal(play_count(game, 1, PRESSING(ACTION_FIRE), "shot", NULL), 1);
    assert_int_equal(play_until(at_life(10), IDLE, "shot", NULL), 5);
}

TEST(neither_tapping_nor_a_new_rung_beats_a_weapons_rate)
{
    Game *game = at_life(1);
    int32_t shots = 0;
    for (int32_t i = 0; i < 50; i++) {
        shots += play_count(game, 1, PRESSING(ACTION_FIRE), "shot", NULL);
        shots += play_count(game, 1, IDLE, "shot", NULL);
    }
    assert_int_equal(shots, 10);
    assert_int_equal(play_until(game, FIRING, "shot", NULL), 101);
    play_steps(game, 1, PRESSING(ACTION_EXTRA_LIFE));
    assert_int_equal(play_until(game, FIRING, "shot", NULL), 111);
    assert_int_equal(play_events(game, "shot", NULL), 2);
}

TEST(each_automatic_weapon_has_a_pod_that_follows_the_hero_and_goes_with_its_rung)
{
    Game *game = at_life(10);
    assert_int_equal(play_census(game, "pod"), 2);
    play_steps(game, 2, (InputState){.move_x = INPUT_AXIS_FULL});
    assert_at(play_position(game, "pod"), 310, 385);
    health_damage(game->world, play_health(game, "hero"), 1, NO_OBJECT, (Vec2){0, 0});
    play_steps(game, 1, IDLE);
    assert_int_equal(play_census(game, "pod"), 0);
}

TEST(a_hit_takes_one_life_and_gives_a_moment_of_safety)
{
    Game *game = play("{'hero': {'life': 9, 'invulnerability': 25}, 'waves': {'1': {'enemies': [%s]}},"
                      " 'enemyWeapons': {'gun': {'intensity': 0, 'count': 3, 'speed': 1000}},"
                      " 'enemies': {'post': {'weapons': [{'weapon': 'gun'}]}}}",
                      placed("post", 320, 20));
    assert_int_equal(play_until(game, IDLE, "damaged", "hero"), 1);
    assert_int_equal(play_until(game, IDLE, "damaged", "hero"), 27);
    assert_near(play_health(game, "hero")->now.life, 7);
}

// A bonus ship is alone above the hero, and is shot down in step 1 by two weak bullets.
static Game *after_a_drop(float speed)
{
    Game *game = play("{'hero': {'invulnerability': 25}, 'heroWeapons': {'gun': {'speed': 999, 'hitPoints': 0.1}},"
                      " 'ladder': {'1': {'weapons': [{'weapon': 'gun'}, {'weapon': 'gun'}]}},"
                      " 'upgrades': {'gem': {'speed': %g}}, 'bonusShips': {'mule': {'upgradeBonus':"
                      "   {'type': 'gem', 'position': {'y': 5}, 'killPoints': 100}}},"
                      " 'waves': {'1': {'enemies': [], 'bonuses': [%s]}}}",
                      (double)speed, placed("mule", 320, 100));
    play_steps(game, 1, FIRING);
    return game;
}

TEST(a_bonus_ship_dies_at_one_hit_scores_once_and_drops_a_falling_upgrade)
{
    Game *game = after_a_drop(3);
    assert_int_equal(players_score(game->world), 100);
    assert_int_equal(play_census(game, "mule"), 0);
    assert_int_equal(play_census(game, "gem"), 1);
    play_steps(game, 10, IDLE);
    assert_at(play_position(game, "gem"), 320, 135);
}

TEST(an_upgrade_gives_life_and_safety_even_to_a_hero_that_is_safe_already)
{
    Game *game = after_a_drop(1000);
    Health *health = play_health(game, "hero");
    health->safe_until = 5;
    assert_int_equal(play_count(game, 1, IDLE, "collected", "gem"), 1);
    assert_near(health->now.life, 2);
    assert_int_equal(health->safe_until, 2 + 25 + 1);
}

TEST(the_wave_waits_for_a_missed_upgrade_to_leave_the_field)
{
    Game *game = after_a_drop(10);
    assert_int_equal(play_until(game, pointing_at(0, 400), "won", NULL), 40);
    assert_near(play_health(game, "hero")->now.life, 1);
}

TEST(a_drop_that_does_not_wholly_fit_is_dropped_and_the_wave_still_ends)
{
    Game *game = play("{'game': {'limits': {'objects': 3}}, 'heroWeapons': {'gun': {'type': 'laser'}},"
                      " 'ladder': {'1': {'weapons': [{'weapon': 'gun'}]}}, 'upgrades': {'gem': {}},"
                      " 'bonusShips': {'mule': {'upgradeBonus': 'gem'}},"
                      " 'waves': {'1': {'enemies': [], 'bonuses': [%s, %s]}}}",
                      placed("mule", 320, 100), placed("mule", 320, 200));
    play_until(game, FIRING, "won", NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_move_the_hero_at_its_speed_within_its_area),
        cmocka_unit_test(the_hero_heads_for_the_pointer_unless_a_key_is_down),
        cmocka_unit_test(the_highest_rung_at_or_below_its_life_applies),
        cmocka_unit_test(a_manual_gun_fires_at_once_and_an_automatic_one_after_a_full_wait),
        cmocka_unit_test(neither_tapping_nor_a_new_rung_beats_a_weapons_rate),
        cmocka_unit_test(each_automatic_weapon_has_a_pod_that_follows_the_hero_and_goes_with_its_rung),
        cmocka_unit_test(a_hit_takes_one_life_and_gives_a_moment_of_safety),
        cmocka_unit_test(a_bonus_ship_dies_at_one_hit_scores_once_and_drops_a_falling_upgrade),
        cmocka_unit_test(an_upgrade_gives_life_and_safety_even_to_a_hero_that_is_safe_already),
        cmocka_unit_test(the_wave_waits_for_a_missed_upgrade_to_leave_the_field),
        cmocka_unit_test(a_drop_that_does_not_wholly_fit_is_dropped_and_the_wave_still_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
