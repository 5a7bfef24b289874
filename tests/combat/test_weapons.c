// Tests when weapons fire, from where, and in which direction.
#include "support/play.h"

#include "content/range.h"

// The post stands at (100, 50) with the weapon `gun`.
static Game *armed(const char *weapon, const char *ship)
{
    return play("{'enemyWeapons': {'gun': {%s}}, 'enemies': {'post': {%s}}, 'waves': {'1': {'enemies': [%s]}},"
                " 'hero': {'life': 1000}}",
                weapon, ship ? ship : "'weapons': [{'weapon': 'gun'}]", placed("post", 100, 50));
}

static Vec2 velocity_of(const Game *game, int32_t bullet)
{
    Bullets bullets = bullets_of(game->world, BULLETS_PLAIN);
    assert_true(bullet < bullets.count);
    return (Vec2){bullets.vx[bullet], bullets.vy[bullet]};
}

static Vec2 muzzle_of(const Game *game, int32_t bullet)
{
    Bullets bullets = bullets_of(game->world, BULLETS_PLAIN);
    return vec_subtract((Vec2){bullets.x[bullet], bullets.y[bullet]}, velocity_of(game, bullet));
}

TEST(slots_pause_repeat_and_go_round_after_a_first_wait_from_slot_zero)
{
    Game *game =
        armed("'intensity': [{'min': 10, 'max': 10, 'type': 'pause'}, {'min': 2, 'max': 2, 'repeat': 3}, 5]", NULL);
    const int32_t expected[] = {22, 25, 28, 31, 48, 51, 54, 57};
    for (int32_t i = 0; i < COUNT_OF(expected); i++) {
        assert_int_equal(play_until(game, IDLE, "shot", "gun"), expected[i]);
    }
}

// Returns a bit for each gap, in steps, that comes between two shots.
static uint32_t gaps_seen(Game *game)
{
    uint32_t seen = 0;
    for (int32_t i = 0, last = play_until(game, IDLE, "shot", NULL); i < 200; i++) {
        int32_t step = play_until(game, IDLE, "shot", NULL);
        seen |= 1U << (step - last < 31 ? step - last : 31);
        last = step;
    }
    return seen;
}

TEST(a_wait_is_any_whole_number_from_min_to_max_plus_one_step)
{
    assert_int_equal(gaps_seen(armed("'intensity': {'min': 2, 'max': 4}", NULL)), 1 << 3 | 1 << 4 | 1 << 5);
}

TEST(random_intensity_takes_slots_in_any_order)
{
    const char *slots = "'intensity': [0, {'min': 0, 'max': 0, 'type': 'pause'}]";
    assert_int_equal(gaps_seen(armed(slots, NULL)), 1 << 2);
    assert_int_equal(gaps_seen(armed(formatted("%s, 'isRandomIntensity': true", slots), NULL)) & 0xf, 0xe);
}

TEST(mounts_keep_their_own_time_unless_synchronised)
{
    const char *mounts = "'weapons': [{'weapon': 'gun'}, {'weapon': 'gun'}]";
    Game *apart = armed("'intensity': {'min': 5, 'max': 50}", mounts);
    Game *together = armed("'intensity': {'min': 5, 'max': 50}", formatted("%s, 'isSyncWeapon': true", mounts));
    int32_t lone = 0;
    for (int32_t i = 0; i < 30; i++) {
        play_until(apart, IDLE, "shot", NULL);
        lone += play_events(apart, "shot", NULL) == 1;
        play_until(together, IDLE, "shot", NULL);
        assert_int_equal(play_events(together, "shot", NULL), 2);
    }
    assert_true(lone > 20);
}

TEST(only_mounts_of_the_same_weapon_are_synchronised)
{
    Game *game = play("{'enemyWeapons': {'a': {'intensity': 9}, 'b': {'intensity': 24}}, 'enemies': {'post':"
                      " {'isSyncWeapon': true, 'weapons': [{'weapon': 'a'}, {'weapon': 'b'}, {'weapon': 'a'}]}}}");
    assert_int_equal(play_count(game, 100, IDLE, "shot", "a"), 20);
    assert_int_equal(play_count(game, 100, IDLE, "shot", "b"), 4);
}

TEST(an_enemy_fires_down_from_its_lower_edge_unless_its_mount_has_an_angle)
{
    Game *game = armed("'intensity': 0, 'speed': 2", "'weapons': [{'weapon': 'gun', 'position': {'x': 3, 'y': -4}},"
                                                     " {'weapon': 'gun', 'angle': 0, 'speedMultiplier': 1.5}]");
    play_steps(game, 1, IDLE);
    assert_at(muzzle_of(game, 0), 103, 56);
    assert_at(velocity_of(game, 0), 0, 2);
    assert_at(velocity_of(game, 1), 3, 0);
}

TEST(the_hero_fires_up_from_its_upper_edge)
{
    Game *game = play("{'heroWeapons': {'gun': {'speed': 6}},"
                      " 'ladder': {'1': {'weapons': [{'weapon': 'gun', 'position': {'x': 3, 'y': -4}}]}}}");
    play_steps(game, 1, FIRING);
    assert_at(muzzle_of(game, 0), 323, 386);
    assert_at(velocity_of(game, 0), 0, -6);
}

TEST(a_range_gives_each_bullet_a_speed_of_its_own)
{
    Game *game = armed("'intensity': 0, 'count': 200, 'speed': {'min': 2, 'max': 3}", NULL);
    play_steps(game, 1, IDLE);
    Range seen = {9, 0};
    for (int32_t i = 0; i < 200; i++) {
        seen = (Range){float_min(seen.min, velocity_of(game, i).y), float_max(seen.max, velocity_of(game, i).y)};
    }
    assert_within(seen.min, 2.025, 0.025);
    assert_within(seen.max, 2.975, 0.025);
}

TEST(a_fan_spreads_evenly_and_a_ring_has_no_doubled_shot)
{
    Game *fan = armed("'intensity': 0, 'speed': 1, 'count': 3, 'spreadDegrees': 180", NULL);
    assert_int_equal(play_count(fan, 1, IDLE, "shot", "post"), 3);
    assert_at(velocity_of(fan, 0), 1, 0);
    assert_at(velocity_of(fan, 1), 0, 1);
    assert_at(velocity_of(fan, 2), -1, 0);

    Game *ring = armed("'intensity': 0, 'speed': 1, 'count': 4, 'spreadDegrees': 360", NULL);
    play_steps(ring, 1, IDLE);
    assert_at(velocity_of(ring, 0), 0, 1);
    assert_at(velocity_of(ring, 2), 0, -1);
    assert_at(velocity_of(ring, 3), 1, 0);
}

TEST(an_aimed_shot_heads_from_its_muzzle_to_the_hero)
{
    Game *game = armed("'intensity': 0, 'speed': 5, 'aimed': true",
                       "'weapons': [{'weapon': 'gun', 'position': {'x': -80, 'y': -60}}]");
    play_steps(game, 1, IDLE);
    assert_at(velocity_of(game, 0), 3, 4);
}

TEST(a_turned_ship_turns_its_muzzle_and_its_shots)
{
    Game *game = armed("'intensity': 0, 'speed': 2", "'rotationDegrees': 90, 'weapons': [{'weapon': 'gun'}]");
    play_steps(game, 1, IDLE);
    assert_at(muzzle_of(game, 0), 90, 50);
    assert_at(velocity_of(game, 0), -2, 0);
}

TEST(removing_the_component_silences_its_guns)
{
    Game *game = armed("'intensity': 0", NULL);
    component_remove(game->world, play_object(game, "post"), &weapons_component);
    component_add(game->world, play_object(game, "post"), &weapons_component, NULL);
    assert_int_equal(play_count(game, 10, IDLE, "shot", NULL), 0);
}

TEST(a_full_bullet_pool_drops_shots_and_reports_it_once)
{
    Game *game = armed("'intensity': 0, 'speed': 0.1, 'count': 900", NULL);
    assert_int_equal(play_count(game, 6, IDLE, "poolFull", "bullets"), 1);
    assert_int_equal(bullets_of(game->world, BULLETS_PLAIN).count, 2000);
    assert_int_equal(play_events(game, "shot", NULL), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(slots_pause_repeat_and_go_round_after_a_first_wait_from_slot_zero),
        cmocka_unit_test(a_wait_is_any_whole_number_from_min_to_max_plus_one_step),
        cmocka_unit_test(random_intensity_takes_slots_in_any_order),
        cmocka_unit_test(mounts_keep_their_own_time_unless_synchronised),
        cmocka_unit_test(only_mounts_of_the_same_weapon_are_synchronised),
        cmocka_unit_test(an_enemy_fires_down_from_its_lower_edge_unless_its_mount_has_an_angle),
        cmocka_unit_test(the_hero_fires_up_from_its_upper_edge),
        cmocka_unit_test(a_range_gives_each_bullet_a_speed_of_its_own),
        cmocka_unit_test(a_fan_spreads_evenly_and_a_ring_has_no_doubled_shot),
        cmocka_unit_test(an_aimed_shot_heads_from_its_muzzle_to_the_hero),
        cmocka_unit_test(a_turned_ship_turns_its_muzzle_and_its_shots),
        cmocka_unit_test(removing_the_component_silences_its_guns),
        cmocka_unit_test(a_full_bullet_pool_drops_shots_and_reports_it_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
