// Checks that platforms, paths and parents move what they carry, and nothing else.
#include "support/scenes.h"
#include "world/transform.h"

TEST(a_character_drops_through_a_sinking_platform_at_any_speed)
{
    const char *const leavings[] = {"keep", "drop", "add"};
    for (int32_t i = 0; i < 3 * COUNT_OF(leavings); i++) {
        const char *lift = thing(
            "lift", 100, 105,
            formatted("'solid': {'oneWay': true}, 'path': {'points': [[0, 280]], 'speed': %d, 'delay': 5}", 1 + i / 3),
            "'body': {'width': 60, 'height': 10}");
        Game *game = play_scene(FLOOR, "%s, %s",
                                runner(100, 99, formatted("'platformLeaving': '%s'", leavings[i % 3]), ""), lift);
        play_steps(game, 20, IDLE);
        play_steps(game, 1, (InputState){.move_y = INPUT_AXIS_FULL, .held = action_bit(ACTION_JUMP)});
        play_until(game, IDLE, "landed", "hero");
        assert_within(feet(game).y, 400, 0.1);
    }
}

TEST(a_companion_keeps_its_place_when_its_parent_turns_or_mirrors)
{
    const char *const modes[] = {"topDown", "platformer"};
    for (int32_t i = 0; i < COUNT_OF(modes); i++) {
        Game *game = play_scene(FLOOR,
                                "{'name': 'hero', 'tags': ['hero'], 'position': [100, 384], 'components': {'controls': "
                                "{}, 'motion': {'mode': '%s', 'facesMovement': true}},"
                                "'children': [{'name': 'pet', 'position': [-24, -60], 'components': {'motion': "
                                "{'mode': 'topDown'}}}, {'name': 'sword', 'position': [10, 0]}]}",
                                modes[i]);
        play_steps(game, 5, (InputState){.move_x = -INPUT_AXIS_FULL});
        assert_at(vec_subtract(play_position(game, "pet"), play_position(game, "hero")), -24, -60);
        assert_near(play_position(game, "sword").x - play_position(game, "hero").x, -10);
    }
}

TEST(a_smooth_path_keeps_its_pace_round_corners_and_comes_home)
{
    const char *const repeats[] = {"backAndForth", "loop"};
    for (int32_t i = 0; i < COUNT_OF(repeats); i++) {
        Game *game = play_scene(
            "", "%s",
            thing("moth", 0, 0,
                  formatted("'path': {'points': [[100, 0], [100, 100]], 'speed': 2, 'smooth': true, 'repeat': '%s'}",
                            repeats[i]),
                  ""));
        int32_t slow_steps = 0;
        float nearest_to_corner = INFINITY;
        do {
            play_steps(game, 1, IDLE);
            slow_steps += vec_length(transform_travel(game->world, play_object(game, "moth"))) < 1.9F;
            nearest_to_corner =
                float_min(nearest_to_corner, vec_length(vec_subtract(play_position(game, "moth"), (Vec2){100, 0})));
            assert_true(game->world->state->step < 200);
        } while (vec_length(play_position(game, "moth")) > 0.01F);
        assert_true(game->world->state->step > 110);
        assert_true(slow_steps <= 2); // the last step to each end is short
        assert_true(nearest_to_corner > 10);
    }
}

TEST(a_path_component_and_a_path_move_take_the_same_line)
{
    Game *game = play_scene_with(
        "'movements': {'m': {'movements': [{'type': 'path', 'points': [[100, 0], [100, 100]], 'speed': 3}]}},", "",
        formatted("%s, %s", thing("a", 0, 0, "'movement': 'm'", ""),
                  thing("b", 0, 0, "'path': {'points': [[100, 0], [100, 100]], 'speed': 3, 'smooth': true}", "")));
    for (int32_t step = 0; step < 55; step++) {
        play_steps(game, 1, IDLE);
        assert_at(play_position(game, "a"), play_position(game, "b").x, play_position(game, "b").y);
    }
    assert_true(play_position(game, "a").y > 50);
}

TEST(a_character_on_a_smooth_path_rests_only_at_the_ends)
{
    Game *game = play_scene("", "%s",
                            thing("guard", 0, 0,
                                  "'motion': {'mode': 'topDown'}, 'path': {'points': [[100, 0], [100, 100]], 'speed': "
                                  "2, 'smooth': true, 'wait': 30}",
                                  ""));
    while (play_position(game, "guard").y < 97) {
        play_steps(game, 1, IDLE);
        assert_near(vec_length(transform_travel(game->world, play_object(game, "guard"))), 2);
        assert_true(game->world->state->step < 100);
    }
    play_steps(game, 25, IDLE);
    assert_within(play_position(game, "guard").y, 100, 2);
    play_steps(game, 25, IDLE);
    assert_true(play_position(game, "guard").y < 80);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_character_drops_through_a_sinking_platform_at_any_speed),
        cmocka_unit_test(a_companion_keeps_its_place_when_its_parent_turns_or_mirrors),
        cmocka_unit_test(a_smooth_path_keeps_its_pace_round_corners_and_comes_home),
        cmocka_unit_test(a_path_component_and_a_path_move_take_the_same_line),
        cmocka_unit_test(a_character_on_a_smooth_path_rests_only_at_the_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
