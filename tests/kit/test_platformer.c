// Tests walking, slopes, steps, ledges and jumps.
#include "base/trig.h"
#include "kit/physics/platformer.h"
#include "support/scenes.h"

#define assert_rests_at(game, surface) assert_within(feet(game).y, (surface)-0.05, 0.05)

static Game *settled(const char *solids, const char *hero)
{
    Game *game = play_scene(solids, "%s", hero);
    play_steps(game, 30, IDLE);
    return game;
}

static Game *on_floor(const char *motion)
{
    return settled(FLOOR, runner(0, 400, motion, ""));
}

static const Contacts *contacts(const Game *game)
{
    return &play_motion(game, "hero")->contacts;
}

// A slope that rises to the right from (100, 400) to a level top.
static const char *hill(double degrees, double length)
{
    double top = 400 - length * tan(degrees * TRIG_PI / 180);
    return formatted(FLOOR ", {'points': [[100, 400], [%.9g, %.9g], [%.9g, %.9g], [%.9g, 400]]}", 100 + length, top,
                     400 + length, top, 400 + length);
}

// Returns how high the hero gets before it lands, if jump is held for a number of steps.
static float peak(Game *game, int32_t held)
{
    float start = feet(game).y;
    float top = start;
    for (int32_t step = 0; step == 0 || !contacts(game)->on_floor; step++) {
        play_steps(game, 1, step < held ? JUMPING : IDLE);
        top = fminf(top, feet(game).y);
        assert_true(step < 5000);
    }
    return start - top;
}

TEST(it_falls_lands_once_and_rests_just_above_the_floor)
{
    Game *game = play_scene(FLOOR, "%s", runner(0, 320, "", ""));
    assert_int_equal(play_until(game, IDLE, "landed", "hero"), 20);
    assert_near(game->world->events[0].amount, 8);
    assert_int_equal(play_count(game, 300, IDLE, "landed", NULL), 0);
    assert_rests_at(game, 400);
    assert_true(contacts(game)->on_floor);
    assert_at(contacts(game)->floor_normal, 0, -1);
}

TEST(one_placed_in_the_floor_comes_out_by_the_shortest_way)
{
    for (int32_t depth = 0; depth <= 30; depth += 6) {
        Game *game = settled(FLOOR, runner(0, 400 + depth, "", ""));
        assert_rests_at(game, 400);
        assert_near(feet(game).x, 0);
    }
}

TEST(it_keeps_the_margin_that_it_is_given)
{
    assert_near(feet(settled(FLOOR, runner(0, 380, "'safeMargin': 2", ""))).y, 398);
}

TEST(it_gains_and_loses_speed_as_its_settings_say)
{
    Game *game = on_floor("'acceleration': 0.5, 'deceleration': 1");
    play_steps(game, 4, RIGHT);
    assert_near(motion_velocity(play_motion(game, "hero")).x, 2);
    play_steps(game, 10, RIGHT);
    assert_near(motion_velocity(play_motion(game, "hero")).x, 3);
    play_steps(game, 2, IDLE);
    assert_near(motion_velocity(play_motion(game, "hero")).x, 1);

    Game *instant = on_floor("");
    play_steps(instant, 10, RIGHT);
    play_steps(instant, 10, IDLE);
    assert_near(feet(instant).x, 30);
}

TEST(air_control_is_a_share_of_the_acceleration)
{
    Game *game = play_scene(FLOOR, "%s", runner(0, 0, "'acceleration': 0.4, 'airControl': 0.25", ""));
    play_steps(game, 10, RIGHT);
    assert_near(motion_velocity(play_motion(game, "hero")).x, 1);
}

TEST(a_move_holds_until_the_next)
{
    Game *game = play_scene(FLOOR, "%s", thing("it", 0, 388, "'motion': {'mode': 'platformer'}", ""));
    motion_move(play_motion(game, "it"), (Vec2){-0.5F, 0});
    play_steps(game, 20, IDLE);
    assert_near(play_position(game, "it").x, -30);
}

TEST(a_wall_stops_it_and_signals_once)
{
    Game *game = settled(formatted(FLOOR ", %s", box(100, 0, 1, 400)), runner(0, 400, "'acceleration': 0.02", ""));
    assert_int_equal(play_count(game, 400, RIGHT, "hitWall", "hero"), 1);
    assert_within(feet(game).x, 91.95, 0.05);
    assert_true(contacts(game)->on_wall);
    assert_true(contacts(game)->on_floor);
    assert_at(contacts(game)->wall_normal, -1, 0);
    play_steps(game, 5, LEFT);
    assert_false(contacts(game)->on_wall);
}

TEST(a_jump_peaks_at_its_height_whatever_the_gravity)
{
    const double gravities[] = {0.05, 0.4, 1.3, 5};
    const double heights[] = {2, 8, 31.5, 64, 700};
    for (int32_t i = 0; i < COUNT_OF(gravities) * COUNT_OF(heights); i++) {
        double height = heights[i % COUNT_OF(heights)];
        Game *game = on_floor(formatted("'gravity': %g, 'jumpHeight': %g", gravities[i / COUNT_OF(heights)], height));
        assert_within(peak(game, INT32_MAX), height, height * 0.002);
    }
}

TEST(a_jump_speed_takes_the_place_of_the_height)
{
    assert_within(peak(on_floor("'jumpSpeed': 4, 'jumpHeight': 500"), INT32_MAX), 20, 0.01);
}

TEST(releasing_jump_halves_the_upward_speed_once)
{
    Game *game = on_floor("'jumpSpeed': 10");
    play_steps(game, 5, JUMPING);
    play_steps(game, 1, IDLE);
    assert_near(motion_velocity(play_motion(game, "hero")).y, -(8 * 0.5 - 0.4));
    play_steps(game, 1, JUMPING);
    play_steps(game, 1, IDLE);
    assert_near(motion_velocity(play_motion(game, "hero")).y, -(8 * 0.5 - 1.2));
    assert_within(peak(on_floor("'shortHop': 1"), 1), 64, 0.1);
}

TEST(a_jump_signals_and_holding_it_does_not_jump_again)
{
    Game *game = on_floor("");
    play_steps(game, 1, JUMPING);
    assert_int_equal(play_events(game, "jumped", "hero") + play_events(game, "leftGround", "hero"), 2);
    assert_int_equal(play_count(game, 200, JUMPING, "jumped", NULL), 0);
}

TEST(a_ceiling_ends_a_jump)
{
    Game *game = settled(formatted(FLOOR ", %s", box(-50, 340, 100, 16)), runner(0, 400, "", ""));
    play_until(game, JUMPING, "hitCeiling", "hero");
    assert_within(feet(game).y, 380.05, 0.05);
    assert_true(contacts(game)->on_ceiling);
    assert_near(motion_velocity(play_motion(game, "hero")).y, 0);
}

TEST(it_can_jump_for_just_its_coyote_time_after_an_edge)
{
    for (int32_t late = 0; late <= 7; late++) {
        Game *game = settled(box(-100, 400, 100, 10), runner(-20, 400, "'coyoteTime': 6", ""));
        play_until(game, RIGHT, "leftGround", "hero");
        play_steps(game, late, RIGHT);
        assert_int_equal(play_count(game, 3, JUMPING, "jumped", NULL), late < 6);
    }
}

TEST(coyote_time_gives_no_second_jump)
{
    Game *game = on_floor("'coyoteTime': 20, 'jumpBuffer': 0");
    play_steps(game, 1, JUMPING);
    play_steps(game, 1, IDLE);
    assert_int_equal(play_count(game, 10, JUMPING, "jumped", NULL), 0);
}

// The hero lands in step 20.
TEST(a_jump_pressed_in_the_air_waits_for_just_its_buffer)
{
    for (int32_t pressed = 13; pressed <= 20; pressed++) {
        Game *game = play_scene(FLOOR, "%s", runner(0, 320, "'jumpBuffer': 6", ""));
        play_steps(game, pressed - 1, IDLE);
        assert_int_equal(play_count(game, 20, JUMPING, "jumped", NULL), 21 - pressed <= 6);
    }
}

TEST(a_tap_that_waited_is_a_short_hop)
{
    Game *game = play_scene(FLOOR, "%s", runner(0, 320, "", ""));
    play_steps(game, 17, IDLE);
    play_steps(game, 1, JUMPING);
    play_until(game, IDLE, "landed", NULL);
    assert_within(peak(game, 0), 16, 1);
}

TEST(it_walks_up_and_down_slopes_at_any_speed_without_leaving_them)
{
    const double speeds[] = {0.5, 3, 17};
    for (int32_t i = 0; i < 3 * COUNT_OF(speeds); i++) {
        double speed = speeds[i % 3];
        Game *game = settled(hill(15.0 * (1 + (i - i % 3) / 3.0), 200),
                             runner(0, 400, formatted("'speed': %g, 'stepHeight': 0", speed), ""));
        int32_t steps = (int32_t)(450 / speed);
        assert_int_equal(play_count(game, steps, RIGHT, "leftGround", NULL), 0);
        assert_true(feet(game).x > 310);
        assert_int_equal(play_count(game, steps, LEFT, "leftGround", NULL), 0);
        assert_rests_at(game, 400);
    }
}

TEST(it_lands_and_stands_on_a_slope_without_sliding)
{
    Game *game = play_scene(hill(45, 200), "%s", runner(200, 200, "", ""));
    play_steps(game, 600, IDLE);
    assert_near(feet(game).x, 200);
    assert_within(feet(game).y, 292, 0.1);
    assert_within(motion_floor_degrees(play_motion(game, "hero")), 45, 0.01);
}

TEST(a_steeper_slope_is_a_wall_that_it_slides_down_and_cannot_climb)
{
    Game *game = play_scene(hill(50, 200), "%s", runner(200, 200, "'stepHeight': 6", ""));
    play_until(game, IDLE, "hitWall", "hero");
    assert_false(contacts(game)->on_floor);
    play_steps(game, 300, RIGHT);
    assert_rests_at(game, 400);
    assert_true(feet(game).x < 92.1F);

    Game *climber = settled(hill(50, 200), runner(0, 400, "'maxSlopeDegrees': 50", ""));
    play_steps(climber, 150, RIGHT);
    assert_true(feet(climber).x > 300);
}

TEST(it_can_stand_in_a_wedge_of_steep_slopes_and_jump_out)
{
    Game *game =
        settled("{'points': [[-100, 100], [0, 400], [100, 100], [100, 500], [-100, 500]]}", runner(5, 330, "", ""));
    assert_int_equal(play_count(game, 60, IDLE, "landed", NULL), 0);
    assert_within(peak(game, INT32_MAX), 64, 0.1);
}

TEST(it_walks_up_a_step_of_its_step_height_and_no_higher)
{
    for (int32_t height = 5; height <= 7; height++) {
        Game *game = settled(formatted(FLOOR ", %s", box(50, 400 - height, 500, height)),
                             runner(0, 400, "'stepHeight': 6, 'acceleration': 0.05", ""));
        assert_int_equal(play_count(game, 100, RIGHT, "leftGround", NULL), 0);
        assert_rests_at(game, height <= 6 ? 400 - height : 400);
    }
}

TEST(it_does_not_step_up_where_there_is_no_headroom)
{
    Game *game =
        settled(formatted(FLOOR ", %s, %s", box(50, 395, 50, 5), box(0, 300, 100, 74)), runner(-30, 400, "", ""));
    play_steps(game, 60, RIGHT);
    assert_within(feet(game).x, 42, 0.1);
}

TEST(ground_snap_keeps_it_on_the_floor_down_a_small_step)
{
    const char *solids = formatted(FLOOR ", %s", box(-100, 392, 100, 8));
    assert_int_equal(
        play_count(settled(solids, runner(-20, 392, "'groundSnap': 8", "")), 30, RIGHT, "leftGround", NULL), 0);
    assert_int_equal(
        play_count(settled(solids, runner(-20, 392, "'groundSnap': 7", "")), 30, RIGHT, "leftGround", NULL), 1);
}

TEST(in_the_air_a_wall_never_lifts_it)
{
    // The hero's feet pass the corner one pixel too low. On the ground, the hero would step up by that much.
    Game *game =
        play_scene(formatted(FLOOR ", %s", box(10, 300, 100, 100)), "%s", runner(0, 301, "'stepHeight': 20", ""));
    play_steps(game, 60, RIGHT);
    assert_rests_at(game, 400);
}

TEST(it_runs_over_the_seams_of_tiles_without_catching)
{
    Game *game = play_scenes(
        "{'tilesets': {'t': {'size': 16, 'tiles': {'a': {'char': '#', 'solid': true}, 'b': {'char': '/', 'points': "
        "[[0, 1], [1, 0], [1, 1]]}}}},"
        "'scenes': {'here': {'objects': [%s], 'tileMaps': {'tileset': 't', 'position': [90000, 0], 'rows': ['          "
        "       /#######', '                /########', '               /#########', '#########################']}}}}",
        runner(90010, 48, "'stepHeight': 0", ""));
    play_steps(game, 5, IDLE);
    assert_int_equal(play_count(game, 120, RIGHT, "hitWall", NULL), 0);
    assert_rests_at(game, 0);
}

static Game *before_ledge(double height, const char *more_solids)
{
    Game *game = settled(formatted(FLOOR ", %s, %s", box(20, 400 - height, 100, height), more_solids),
                         runner(0, 400, "'ledgeClimb': 20, 'climbTime': 10", ""));
    return game;
}

TEST(it_climbs_a_ledge_within_reach_in_its_climb_time)
{
    Game *game = before_ledge(80, "");
    int32_t began = play_until(game, JUMPING_RIGHT, "climbed", "hero");
    Motion *motion = play_motion(game, "hero");
    for (int32_t i = 0; i < 9; i++) {
        motion_displace(motion, (Vec2){-50, 0});
        play_steps(game, 1, LEFT);
        assert_true(motion_is_climbing(motion));
        assert_at(motion_velocity(motion), 0, 0);
    }
    assert_int_equal(play_until(game, LEFT, "landed", "hero"), began + 10);
    assert_rests_at(game, 320);
    assert_true(feet(game).x > 20);
    assert_false(motion_is_climbing(motion));
}

TEST(it_leaves_alone_a_ledge_that_is_too_high_or_has_no_room)
{
    assert_int_equal(play_count(before_ledge(85, ""), 100, JUMPING_RIGHT, "climbed", NULL), 0);
    assert_int_equal(play_count(before_ledge(80, box(20, 200, 100, 100)), 100, JUMPING_RIGHT, "climbed", NULL), 0);
    assert_int_equal(play_count(before_ledge(15, ""), 100, RIGHT, "climbed", NULL), 0);
}

TEST(knockback_stop_dash_and_teleport_each_end_a_climb)
{
    for (int32_t way = 0; way < 4; way++) {
        Game *game = before_ledge(80, "");
        play_until(game, JUMPING_RIGHT, "climbed", "hero");
        play_steps(game, 2, IDLE);
        Motion *motion = play_motion(game, "hero");
        way == 0   ? motion_add_velocity(motion, (Vec2){-1, 0})
        : way == 1 ? motion_stop(motion)
        : way == 2 ? motion_dash(motion, (Vec2){-2, 0}, 2)
                   : motion_teleport(game->world, motion, (Vec2){-50, 300});
        assert_false(motion_is_climbing(motion));
        play_steps(game, 60, IDLE);
        assert_rests_at(game, 400);
    }
}

TEST(a_one_way_platform_is_passed_from_below_and_the_side_and_dropped_through)
{
    Game *game =
        settled(FLOOR ", {'left': 20, 'top': 380, 'width': 60, 'height': 10, 'oneWay': true}", runner(0, 400, "", ""));
    assert_int_equal(play_count(game, 16, RIGHT, "hitWall", NULL), 0);
    assert_within(peak(game, INT32_MAX), 64, 0.1);
    assert_rests_at(game, 380);
    play_steps(game, 1, IDLE);
    InputState down_and_jump = {.move_y = INPUT_AXIS_FULL, .held = action_bit(ACTION_JUMP)};
    assert_int_equal(play_count(game, 30, down_and_jump, "jumped", NULL), 0);
    assert_rests_at(game, 400);
    play_steps(game, 1, IDLE);
    assert_int_equal(play_count(game, 5, down_and_jump, "jumped", NULL), 1);
}

TEST(floors_and_ceilings_follow_the_up_direction)
{
    Game *game = settled(formatted(FLOOR ", %s", box(-500, 200, 1000, 10)), runner(0, 300, "'up': [0, 1]", ""));
    assert_within(play_position(game, "hero").y, 222.05, 0.05);
    assert_at(contacts(game)->floor_normal, 0, 1);
    play_steps(game, 17, JUMPING_RIGHT);
    assert_within(play_position(game, "hero").y, 286, 0.3);
    assert_near(feet(game).x, 51);

    Game *sideways = settled(box(100, 0, 10, 800), runner(0, 400, "'up': [-1, 0]", ""));
    assert_true(contacts(sideways)->on_floor);
    assert_within(feet(sideways).x, 91.95, 0.05);
}

TEST(it_falls_no_faster_than_its_limit)
{
    Game *game = play_scene("", "%s", runner(0, 0, "'maxFallSpeed': 5", ""));
    play_steps(game, 100, IDLE);
    assert_near(motion_velocity(play_motion(game, "hero")).y, 5);
}

TEST(it_mirrors_to_face_its_movement)
{
    Game *game = on_floor("'facesMovement': true");
    const Transform *transform = transform_world(game->world, player_hero(game->world, 0));
    play_steps(game, 1, LEFT);
    play_steps(game, 5, IDLE);
    assert_near(transform->scale.x, -1);
    play_steps(game, 1, RIGHT);
    assert_near(transform->scale.x, 1);
}

TEST(a_patrol_turns_at_an_edge_and_at_a_wall_but_not_at_a_slope)
{
    Game *game = play_scene("{'points': [[0, 300], [10, 300], [10, 400], [100, 400], [150, 350], [200, 400], [300, "
                            "400], [300, 450], [0, 450]]}",
                            "%s",
                            thing("it", 50, 388,
                                  "'motion': {'mode': 'platformer'}, 'rules': {'start': {'move': [1, 0]}, 'step': "
                                  "{'if': {'any': ['onWall', 'atEdge']}, 'then': 'turnRound'}}",
                                  ""));
    float least = INFINITY;
    float most = 0;
    for (int32_t step = 0; step < 600; step++) {
        assert_int_equal(play_count(game, 1, IDLE, "leftGround", NULL), 0);
        least = fminf(least, play_position(game, "it").x);
        most = fmaxf(most, play_position(game, "it").x);
    }
    assert_within(least, 22, 0.1);
    assert_within(most, 289.5, 1.6);
}

TEST(a_relative_vector_points_up_for_a_platformer_whose_front_is_its_left_side)
{
    const char *const turns[] = {"", "'turnRound', "};
    for (int32_t i = 0; i < COUNT_OF(turns); i++) {
        Game *game = play_scene(
            "", "%s",
            thing("frog", 0, 0,
                  formatted(
                      "'motion': {'mode': 'platformer'}, 'rules': {'start': [%s{'dash': [4, -3], 'relative': true}]}",
                      turns[i]),
                  "'forward': 'left'"));
        play_steps(game, 1, IDLE);
        assert_at(play_position(game, "frog"), i == 0 ? -4 : 4, -3);
    }
}

TEST(a_platformer_runs_at_full_speed_toward_a_pointer_high_above_it)
{
    Game *game =
        play_scene(FLOOR, "%s",
                   thing("hero", 0, 388, "'motion': {'mode': 'platformer'}, 'controls': {'followsPointer': true}",
                         "'tags': ['hero'], 'body': {'width': 16, 'height': 24}"));
    InputState input = {0};
    input_point_at(&input, (Vec2){40, 0});
    play_steps(game, 10, input);
    assert_near(play_position(game, "hero").x, 30);
    play_steps(game, 10, input);
    assert_near(play_position(game, "hero").x, 40);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_falls_lands_once_and_rests_just_above_the_floor),
        cmocka_unit_test(one_placed_in_the_floor_comes_out_by_the_shortest_way),
        cmocka_unit_test(it_keeps_the_margin_that_it_is_given),
        cmocka_unit_test(it_gains_and_loses_speed_as_its_settings_say),
        cmocka_unit_test(air_control_is_a_share_of_the_acceleration),
        cmocka_unit_test(a_move_holds_until_the_next),
        cmocka_unit_test(a_wall_stops_it_and_signals_once),
        cmocka_unit_test(a_jump_peaks_at_its_height_whatever_the_gravity),
        cmocka_unit_test(a_jump_speed_takes_the_place_of_the_height),
        cmocka_unit_test(releasing_jump_halves_the_upward_speed_once),
        cmocka_unit_test(a_jump_signals_and_holding_it_does_not_jump_again),
        cmocka_unit_test(a_ceiling_ends_a_jump),
        cmocka_unit_test(it_can_jump_for_just_its_coyote_time_after_an_edge),
        cmocka_unit_test(coyote_time_gives_no_second_jump),
        cmocka_unit_test(a_jump_pressed_in_the_air_waits_for_just_its_buffer),
        cmocka_unit_test(a_tap_that_waited_is_a_short_hop),
        cmocka_unit_test(it_walks_up_and_down_slopes_at_any_speed_without_leaving_them),
        cmocka_unit_test(it_lands_and_stands_on_a_slope_without_sliding),
        cmocka_unit_test(a_steeper_slope_is_a_wall_that_it_slides_down_and_cannot_climb),
        cmocka_unit_test(it_can_stand_in_a_wedge_of_steep_slopes_and_jump_out),
        cmocka_unit_test(it_walks_up_a_step_of_its_step_height_and_no_higher),
        cmocka_unit_test(it_does_not_step_up_where_there_is_no_headroom),
        cmocka_unit_test(ground_snap_keeps_it_on_the_floor_down_a_small_step),
        cmocka_unit_test(in_the_air_a_wall_never_lifts_it),
        cmocka_unit_test(it_runs_over_the_seams_of_tiles_without_catching),
        cmocka_unit_test(it_climbs_a_ledge_within_reach_in_its_climb_time),
        cmocka_unit_test(it_leaves_alone_a_ledge_that_is_too_high_or_has_no_room),
        cmocka_unit_test(knockback_stop_dash_and_teleport_each_end_a_climb),
        cmocka_unit_test(a_one_way_platform_is_passed_from_below_and_the_side_and_dropped_through),
        cmocka_unit_test(floors_and_ceilings_follow_the_up_direction),
        cmocka_unit_test(it_falls_no_faster_than_its_limit),
        cmocka_unit_test(it_mirrors_to_face_its_movement),
        cmocka_unit_test(a_patrol_turns_at_an_edge_and_at_a_wall_but_not_at_a_slope),
        cmocka_unit_test(a_relative_vector_points_up_for_a_platformer_whose_front_is_its_left_side),
        cmocka_unit_test(a_platformer_runs_at_full_speed_toward_a_pointer_high_above_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
