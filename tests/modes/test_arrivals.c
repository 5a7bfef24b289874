// Tests formations, entrances and reinforcements.
#include "support/play.h"

static Game *wave_of(const char *placements)
{
    return play("{'enemyWeapons': {'gun': {'intensity': 0, 'speed': 0}},"
                " 'movements': {'sway': {'movements': [{'type': 'weave', 'size': {'x': 30, 'y': 0}, 'period': 40}]}},"
                " 'enemies': {'gunner': {'extends': 'post', 'weapons': [{'weapon': 'gun'}], 'movement': 'sway'}},"
                " 'waves': {'1': {'enemies': [%s]}}}",
                placements);
}

static void assert_formation(const char *formation, const Vec2 *offsets, int32_t count)
{
    Game *game = wave_of(formatted("{'id': 'post', 'position': {'x': 320, 'y': 150}, 'formation': %s}", formation));
    assert_int_equal(play_census(game, "post"), count);
    for (int32_t i = 0; i < count; i++) {
        Vec2 at = transform_world(game->world, object_in_slot(game->world, i + 1))->position;
        assert_at(at, 320 + offsets[i].x, 150 + offsets[i].y);
    }
}

#define assert_stands(formation, ...) \
    assert_formation(formation, (Vec2[]){__VA_ARGS__}, COUNT_OF(((Vec2[]){__VA_ARGS__})))

TEST(a_row_is_centred_on_its_position_and_may_slant)
{
    assert_stands("{'count': 3}", {-50, 0}, {0, 0}, {50, 0});
    assert_stands("{'count': 2, 'spacing': {'x': 40, 'y': 10}}", {-20, -5}, {20, 5});
}

TEST(a_grid_has_rows_as_far_apart_as_its_columns_unless_it_says)
{
    assert_stands("{'shape': 'grid', 'count': 2, 'spacing': 30}", {-15, -15}, {15, -15}, {-15, 15}, {15, 15});
    assert_stands("{'shape': 'grid', 'rows': 3, 'spacing': {'y': 20}}", {0, -20}, {0, 0}, {0, 20});
}

TEST(an_arc_hangs_below_its_centre_or_arches_above_it)
{
    assert_stands("{'shape': 'arc', 'count': 3, 'spreadDegrees': 180}", {-100, 0}, {0, 100}, {100, 0});
    assert_stands("{'shape': 'arc', 'count': 3, 'spreadDegrees': 180, 'radius': -50}", {-50, 0}, {0, -50}, {50, 0});
    assert_stands("{'shape': 'arc', 'count': 2, 'spreadDegrees': 360, 'radius': 50}", {-50, 0}, {50, 0});
}

TEST(a_formation_that_overhangs_its_area_gets_one_warning)
{
    Schema schema = game_schema();
    Diagnostics diagnostics = {0};
    play_try_content(
        &schema, NULL,
        "{'waves': {'1': {'enemies': [{'id': 'post', 'position': {'x': 320, 'y': 50}, 'formation': {'count': 30}}]}}}",
        &diagnostics);
    assert_int_equal(diagnostics.count, 1);
    assert_string_equal(diagnostics.items[0].code, "outside-area");
    assert_string_equal(diagnostics.items[0].path, "waves.1.enemies[0].formation");
    diagnostics_free(&diagnostics);
}

TEST(a_ship_flies_in_from_outside_and_holds_its_fire_until_it_has_arrived)
{
    const struct {
        const char *side;
        Vec2 start;
    } ways[] = {{"top", {500, -10}}, {"left", {-10, 100}}, {"right", {650, 100}}, {"side", {650, 100}}};
    for (int32_t i = 0; i < COUNT_OF(ways); i++) {
        Game *game = wave_of(
            formatted("{'id': 'gunner', 'position': {'x': 500, 'y': 100}, 'entrance': {'from': '%s', 'steps': 30}}",
                      ways[i].side));
        assert_at(play_position(game, "gunner"), ways[i].start.x, ways[i].start.y);
        assert_int_equal(play_count(game, 30, IDLE, "shot", NULL), 0);
        assert_at(play_position(game, "gunner"), 500, 100);
        assert_int_equal(play_count(game, 10, IDLE, "shot", NULL), 10);
        assert_at(play_position(game, "gunner"), 530, 100);
    }
}

TEST(an_entrance_may_swoop_out_of_the_enemies_area)
{
    Game *game =
        wave_of("{'id': 'post', 'position': {'x': 500, 'y': 100}, 'entrance': {'from': 'left', 'swoop': 600}}");
    float lowest = 0;
    for (int32_t i = 0; i < 100; i++) {
        play_steps(game, 1, IDLE);
        lowest = float_max(lowest, play_position(game, "post").y);
    }
    assert_within(lowest, 400, 1);
    assert_at(play_position(game, "post"), 500, 100);
}

TEST(reinforcements_come_on_time_and_a_formation_may_be_staggered)
{
    Game *game = wave_of(
        "{'id': 'post', 'position': {'x': 20, 'y': 20}},"
        "{'id': 'gunner', 'position': {'x': 320, 'y': 50}, 'delay': 100, 'formation': {'count': 3, 'stagger': 8}}");
    assert_int_equal(play_until(game, IDLE, "arrived", "gunner"), 100);
    assert_int_equal(play_until(game, IDLE, "arrived", "gunner"), 108);
    assert_int_equal(play_until(game, IDLE, "arrived", "gunner"), 116);
    assert_int_equal(play_count(game, 500, IDLE, "arrived", NULL), 0);
}

TEST(a_wave_waits_for_its_reinforcements_and_an_empty_field_brings_them_at_once)
{
    Game *game = wave_of(
        "{'id': 'post', 'position': {'x': 20, 'y': 20}}, {'id': 'post', 'position': {'x': 60, 'y': 20}, 'delay': 900},"
        "{'id': 'post', 'position': {'x': 90, 'y': 20}, 'delay': 9000}");
    for (int32_t kill = 0; kill < 3; kill++) {
        assert_int_equal(game->world->state->status, STATUS_PLAYING);
        assert_int_equal(play_census(game, "post"), 1);
        health_damage(game->world, play_health(game, "post"), 100, NO_OBJECT, (Vec2){0, 0});
        play_steps(game, 1, IDLE);
    }
    assert_int_equal(game->world->state->status, STATUS_WON);
}

TEST(a_placement_may_give_its_ships_another_movement)
{
    Game *game = wave_of("{'id': 'post', 'position': {'x': 100, 'y': 100}, 'movement': 'sway'}");
    play_steps(game, 10, IDLE);
    assert_at(play_position(game, "post"), 130, 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_row_is_centred_on_its_position_and_may_slant),
        cmocka_unit_test(a_grid_has_rows_as_far_apart_as_its_columns_unless_it_says),
        cmocka_unit_test(an_arc_hangs_below_its_centre_or_arches_above_it),
        cmocka_unit_test(a_formation_that_overhangs_its_area_gets_one_warning),
        cmocka_unit_test(a_ship_flies_in_from_outside_and_holds_its_fire_until_it_has_arrived),
        cmocka_unit_test(an_entrance_may_swoop_out_of_the_enemies_area),
        cmocka_unit_test(reinforcements_come_on_time_and_a_formation_may_be_staggered),
        cmocka_unit_test(a_wave_waits_for_its_reinforcements_and_an_empty_field_brings_them_at_once),
        cmocka_unit_test(a_placement_may_give_its_ships_another_movement),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
