// Tests movement slots.
#include "support/play.h"

static Game *moving(const char *moves)
{
    return play("{'movements': {'way': {'movements': [%s]}}, 'enemies': {'post': {'movement': 'way'}},"
                " 'waves': {'1': {'enemies': [%s]}}}",
                moves, placed("post", 200, 160));
}

static Vec2 next_move(Game *game)
{
    Vec2 before = play_position(game, "post");
    play_steps(game, 1, IDLE);
    return vec_subtract(play_position(game, "post"), before);
}

TEST(free_movement_draws_both_signs_whenever_a_wait_runs_out)
{
    Game *game = moving("{'speedDelta': {'vx': -0.5, 'vy': 0.25}, 'intensity': 4}");
    uint32_t quadrants = 0;
    for (int32_t turn = 0; turn < 40; turn++) {
        Vec2 first = next_move(game);
        assert_at(vec_abs(first), 0.5, 0.25);
        for (int32_t i = 1; i < 4; i++) {
            Vec2 move = next_move(game);
            assert_at(move, first.x, first.y);
        }
        quadrants |= 1U << ((first.x > 0) + 2 * (first.y > 0));
    }
    assert_int_equal(quadrants, 0xf);
}

TEST(a_ship_bounces_between_the_edges_of_its_area)
{
    Game *game = moving("{'speedDelta': {'vx': 7, 'vy': 9}, 'intensity': 9999}");
    Rect covered = rect_around(play_position(game, "post"), (Vec2){0, 0});
    for (int32_t i = 0; i < 300; i++) {
        play_steps(game, 1, IDLE);
        covered = rect_join(covered, rect_around(play_position(game, "post"), (Vec2){10, 10}));
    }
    assert_memory_equal(&covered, (&(Rect){0, 0, 640, 320}), sizeof covered);
}

TEST(a_follower_starts_down_and_stops_over_the_hero)
{
    Game *game = moving("{'type': 'followPlayer', 'speedDelta': {'vx': -7, 'vy': -1}, 'intensity': 50}");
    play_steps(game, 10, IDLE);
    assert_at(play_position(game, "post"), 270, 170);
    play_steps(game, 20, IDLE);
    assert_at(play_position(game, "post"), 320, 190);
    play_steps(game, 10, (InputState){.move_x = -INPUT_AXIS_FULL});
    assert_near(play_position(game, "post").x, 275);
}

TEST(a_ship_that_moves_down_stays_at_the_bottom)
{
    Game *game = moving("{'type': 'freeMovementDown', 'speedDelta': {'vx': 1, 'vy': -3}, 'intensity': 7}");
    for (int32_t i = 0; i < 100; i++) {
        Vec2 move = vec_abs(next_move(game));
        assert_at(move, 1, i < 50 ? 3 : 0);
    }
    assert_near(play_position(game, "post").y, 310);
}

TEST(the_entries_of_movements_take_turns)
{
    Game *game = moving("{'speedDelta': {'vx': 1}, 'intensity': 3}, {'speedDelta': {'vx': 2}, 'intensity': 2}");
    for (int32_t i = 0; i < 20; i++) {
        assert_near(fabsf(next_move(game).x), i % 5 < 3 ? 1 : 2);
    }
}

TEST(the_first_wait_is_from_slot_zero_and_later_ones_from_any)
{
    Game *game = moving("{'speedDelta': {'vx': 1}, 'intensity': [3, 1]}, {'intensity': 1}");
    uint32_t waits = 0;
    for (int32_t turn = 0; turn < 30; turn++) {
        int32_t wait = 0;
        while (next_move(game).x != 0) {
            wait++;
        }
        assert_true(turn > 0 || wait == 3);
        waits |= 1U << wait;
    }
    assert_int_equal(waits, 1 << 3 | 1 << 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(free_movement_draws_both_signs_whenever_a_wait_runs_out),
        cmocka_unit_test(a_ship_bounces_between_the_edges_of_its_area),
        cmocka_unit_test(a_follower_starts_down_and_stops_over_the_hero),
        cmocka_unit_test(a_ship_that_moves_down_stays_at_the_bottom),
        cmocka_unit_test(the_entries_of_movements_take_turns),
        cmocka_unit_test(the_first_wait_is_from_slot_zero_and_later_ones_from_any),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
