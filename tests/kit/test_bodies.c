// Tests moving platforms, crates, top-down movement, and the functions of `motion`.
#include "support/scenes.h"

#define CRATE(x) thing("crate", x, 385, "", "'body': {'type': 'dynamic', 'width': 30, 'height': 30}")

// The top of this object is at y = 300.
static const char *lift(const char *velocity, const char *solid)
{
    return thing("lift", 0, 308, formatted("'solid': {%s}, 'motion': {'velocity': %s}", solid, velocity),
                 "'body': {'width': 200, 'height': 16}");
}

static const char *roamer(double x, double y, const char *motion)
{
    return thing("hero", x, y, formatted("'controls': {}, 'motion': {'mode': 'topDown', %s}", motion),
                 "'tags': ['hero'], 'body': {'width': 20, 'height': 20}");
}

static Vec2 on_lift(const Game *game)
{
    return vec_subtract(feet(game), vec_add(play_position(game, "lift"), (Vec2){0, -8}));
}

TEST(a_platform_carries_its_rider_every_way_at_any_speed)
{
    const char *const velocities[] = {"[2, 0]", "[0, -3]", "[0, 9]", "[-30, 25]", "[40, -60]"};
    for (int32_t i = 0; i < 2 * COUNT_OF(velocities); i++) {
        Game *game = play_scene("", "%s, %s", runner(0, 300, "", ""), lift("[0, 0]", i % 2 ? "'oneWay': true" : ""));
        play_steps(game, 5, IDLE);
        const Game *model = play_scene("", "%s", lift(velocities[i / 2], ""));
        play_motion(game, "lift")->now.velocity = play_motion(model, "lift")->now.velocity;
        assert_int_equal(play_count(game, 50, IDLE, "leftGround", NULL), 0);
        assert_within(on_lift(game).x, 0, 0.01);
        assert_within(on_lift(game).y, -0.05, 0.05);
        assert_true(object_same(play_motion(game, "hero")->contacts.floor_body, play_object(game, "lift")));
    }
}

TEST(a_platform_that_its_parent_moves_carries_too)
{
    Game *game = play_scene(
        "", "%s, %s", runner(0, 300, "", ""),
        thing("crane", 0, 0, "'motion': {}", formatted("'children': [%s]", lift("[0, 0]", "'oneWay': true"))));
    play_steps(game, 5, IDLE);
    play_motion(game, "crane")->now.velocity = (Vec2){3, -7};
    assert_int_equal(play_count(game, 50, IDLE, "leftGround", NULL), 0);
    assert_within(vec_length(on_lift(game)), 0.05, 0.05);
}

TEST(a_door_that_shuts_on_a_character_never_puts_it_beyond_a_wall)
{
    Game *game = play_scene(box(12, -500, 1, 1000), "%s, %s", roamer(0, 0, ""),
                            thing("door", -20, 0, "'solid': {'active': false}, 'rules': {'start': {'enable': 'solid'}}",
                                  "'body': {'width': 64, 'height': 400}"));
    play_steps(game, 2, IDLE);
    assert_within(play_position(game, "hero").x, -62.05, 0.05);
}

TEST(one_that_does_not_ride_is_left_behind)
{
    Game *game = play_scene("", "%s, %s", runner(0, 300, "'ridesPlatforms': false", ""), lift("[2, 0]", ""));
    play_steps(game, 30, IDLE);
    assert_near(feet(game).x, 0);
}

TEST(a_jump_keeps_drops_or_adds_the_platforms_velocity)
{
    const struct {
        const char *word;
        float x, y;
    } cases[] = {{"keep", 2, -6}, {"drop", 0, -5}, {"add", 2, -5}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Game *game = play_scene(
            "", "%s, %s", runner(0, 300, formatted("'jumpSpeed': 5.4, 'platformLeaving': '%s'", cases[i].word), ""),
            lift("[2, -1]", ""));
        play_steps(game, 5, IDLE);
        play_steps(game, 1, JUMPING);
        assert_at(motion_velocity(play_motion(game, "hero")), cases[i].x, cases[i].y);
        play_until(game, JUMPING, "landed", "hero");
        float landed_at = on_lift(game).x;
        play_steps(game, 10, IDLE);
        assert_within(on_lift(game).x, landed_at, 0.01);
    }
}

TEST(a_platform_pushes_a_character_but_never_into_a_wall)
{
    Game *game = play_scene(
        formatted(FLOOR ", %s", box(100, 0, 2, 400)), "%s, %s", runner(50, 400, "", ""),
        thing("ram", 0, 380, "'solid': {}, 'motion': {'velocity': [25, 0]}", "'body': {'width': 20, 'height': 30}"));
    play_steps(game, 30, IDLE);
    assert_within(feet(game).x, 91.95, 0.05);
    assert_within(play_position(game, "ram").x, 73.9, 0.1);
}

TEST(a_lift_waits_rather_than_crush_its_rider)
{
    Game *game = play_scene(box(-50, 200, 100, 10), "%s, %s", runner(0, 300, "", ""), lift("[0, -4]", ""));
    play_steps(game, 60, IDLE);
    assert_within(feet(game).y, 234.05, 0.05);
    play_steps(game, 30, RIGHT);
    assert_true(feet(game).y < 210);
}

TEST(a_lift_carries_a_stack_whatever_its_order)
{
    const char *body = "'body': {'type': 'dynamic', 'width': 30, 'height': 30}";
    Game *game = play_scene("", "%s, %s, %s, %s", runner(0, 239, "", ""), thing("upper", 0, 254.5, "", body),
                            thing("lower", 0, 285, "", body), lift("[0, 0]", ""));
    play_steps(game, 10, IDLE);
    play_motion(game, "lift")->now.velocity = (Vec2){3, -2};
    play_steps(game, 100, IDLE);
    assert_within(play_position(game, "lift").y, 108, 0.01);
    assert_within(on_lift(game).x, 0, 0.01);
    assert_within(on_lift(game).y, -60.15, 0.1);
}

TEST(a_path_goes_back_and_forth_or_round_or_once_and_rests_at_its_points)
{
    const struct {
        const char *repeat;
        Vec2 after_35, later;
    } cases[] = {{"backAndForth", {40, 20}, {0, 0}}, {"loop", {40, 20}, {20, 0}}, {"once", {40, 20}, {40, 30}}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Game *game =
            play_scene("", "%s",
                       thing("it", 0, 0,
                             formatted("'path': {'points': [[40, 0], [40, 30]], 'speed': 2, 'wait': 5, 'repeat': '%s'}",
                                       cases[i].repeat),
                             ""));
        play_steps(game, 35, IDLE);
        assert_at(play_position(game, "it"), cases[i].after_35.x, cases[i].after_35.y);
        play_steps(game, i == 1 ? 50 : 55, IDLE);
        assert_at(play_position(game, "it"), cases[i].later.x, cases[i].later.y);
    }
}

TEST(a_character_pushes_a_row_of_crates_up_to_a_wall)
{
    Game *game =
        play_scene(formatted(FLOOR ", %s", box(200, 0, 10, 400)), "%s, %s, %s", runner(0, 400, "", ""), CRATE(40),
                   thing("far", 90, 385, "", "'body': {'type': 'dynamic', 'width': 30, 'height': 30}"));
    play_steps(game, 30, RIGHT);
    assert_within(feet(game).x, 90, 0.01);
    assert_true(play_motion(game, "hero")->contacts.is_pushing);
    play_steps(game, 60, RIGHT);
    assert_within(play_position(game, "far").x, 184.95, 0.05);
    assert_within(feet(game).x, 131.85, 0.1);
}

TEST(a_crate_stops_one_that_does_not_push_and_can_be_stood_on)
{
    Game *game = play_scene(FLOOR, "%s, %s", runner(0, 400, "'pushesBodies': false", ""), CRATE(40));
    play_steps(game, 30, RIGHT);
    assert_near(play_position(game, "crate").x, 40);
    play_steps(game, 12, JUMPING_RIGHT);
    play_steps(game, 40, JUMPING);
    assert_within(feet(game).y, 369.9, 0.1);
}

TEST(a_crate_falls_off_an_edge_and_rests_on_a_head)
{
    Game *game = play_scene(formatted("%s, %s", box(-100, 400, 160, 10), box(-100, 500, 400, 10)), "%s, %s",
                            runner(0, 400, "", ""), CRATE(40));
    play_steps(game, 19, RIGHT);
    play_steps(game, 60, IDLE);
    assert_within(play_position(game, "crate").y, 484.95, 0.05);

    Game *under =
        play_scene(FLOOR, "%s, %s", runner(0, 400, "", ""), thing("crate", 0, 100, "", "'body': {'type': 'dynamic'}"));
    play_steps(under, 90, IDLE);
    assert_within(play_position(under, "crate").y, 363.9, 0.1);
}

TEST(a_dynamic_body_slides_to_a_stop_and_down_a_steep_slope)
{
    Game *game = play_scene(
        FLOOR, "%s",
        thing("it", 0, 388, "'dynamics': {'velocity': [4, 0], 'friction': 0.5}", "'body': {'type': 'dynamic'}"));
    play_steps(game, 60, IDLE);
    assert_within(play_position(game, "it").x, 22, 0.01);

    Game *sliding = play_scene(FLOOR ", {'points': [[0, 400], [200, 200], [200, 400]]}", "%s",
                               thing("it", 150, 150, "", "'body': {'type': 'dynamic'}"));
    play_steps(sliding, 120, IDLE);
    assert_within(play_position(sliding, "it").y, 387.95, 0.05);
}

TEST(a_static_body_is_solid_until_it_is_switched_off_and_characters_are_not)
{
    Game *game = play_scene(FLOOR, "%s, %s, %s", runner(0, 400, "", ""),
                            thing("friend", 30, 388, "'motion': {'mode': 'platformer'}", ""),
                            thing("door", 100, 350, "", "'body': {'type': 'static', 'width': 20, 'height': 100}"));
    play_steps(game, 60, RIGHT);
    assert_within(feet(game).x, 81.95, 0.05);
    assert_near(play_position(game, "friend").x, 30);
    ((Solid *)component_get(game->world, play_object(game, "door"), &solid_component))->base.enabled = false;
    play_steps(game, 20, RIGHT);
    assert_true(feet(game).x > 130);
}

TEST(seen_from_above_a_diagonal_is_no_faster_and_slides_along_walls)
{
    Game *game = play_scene(box(100, -1000, 10, 2000), "%s", roamer(0, 0, ""));
    play_steps(game, 10, MOVING(1, 1));
    assert_within(vec_length(play_position(game, "hero")), 30, 0.01);
    play_steps(game, 90, MOVING(1, 1));
    assert_within(play_position(game, "hero").x, 89.95, 0.05);
    assert_within(play_position(game, "hero").y, 300 / sqrt(2), 0.01);
    assert_true(play_motion(game, "hero")->contacts.on_wall);
}

TEST(seen_from_above_it_slides_along_a_slant_and_rests_in_a_corner)
{
    Game *game = play_scene(formatted("{'points': [[0, -100], [200, 100], [200, -100]]}, %s", box(0, 60, 300, 10)),
                            "%s", roamer(0, 0, ""));
    play_steps(game, 200, RIGHT);
    Vec2 rest = play_position(game, "hero");
    assert_within(rest.y, 49.95, 0.05);
    assert_int_equal(play_count(game, 50, RIGHT, "hitWall", NULL), 0);
    assert_at(play_position(game, "hero"), rest.x, rest.y);
}

TEST(it_turns_the_short_way_to_face_its_movement)
{
    Game *game = play_scene("", "%s", roamer(0, 0, "'facesMovement': true, 'turnDegrees': 40"));
    const Transform *transform = transform_world(game->world, player_hero(game->world, 0));
    play_steps(game, 1, MOVING(0, -1));
    assert_near(transform->rotation_degrees, -40);
    play_steps(game, 1, MOVING(-1, 0));
    assert_near(transform->rotation_degrees, -80);
    play_steps(game, 9, MOVING(-1, 1));
    assert_at(transform->turn, -sqrt(0.5), sqrt(0.5));

    // A mirrored object also points its front, and not its back, the way that it moves.
    transform_set_scale(game->world, player_hero(game->world, 0), (Vec2){-1, 1});
    play_steps(game, 9, MOVING(0, 1));
    assert_at(transform_direction(transform, (Vec2){1, 0}), 0, 1);
}

TEST(a_low_solid_stops_only_what_does_not_fly)
{
    for (int32_t flies = 0; flies < 2; flies++) {
        Game *game = play_scene("{'left': 50, 'top': -50, 'width': 10, 'height': 100, 'low': true}", "%s",
                                roamer(0, 0, flies ? "'flies': true" : ""));
        play_steps(game, 30, RIGHT);
        assert_within(play_position(game, "hero").x, flies ? 90 : 39.95, 0.05);
    }
}

TEST(a_dash_replaces_input_and_gravity_for_its_steps)
{
    Game *game = play_scene(FLOOR, "%s", runner(0, 200, "", ""));
    motion_dash(play_motion(game, "hero"), (Vec2){10, 0}, 8);
    play_steps(game, 8, LEFT);
    assert_at(feet(game), 80, 200);
    play_steps(game, 5, LEFT);
    assert_true(feet(game).x < 80);
    assert_true(feet(game).y > 200);
}

TEST(added_velocity_wears_away_by_friction)
{
    Game *game = play_scene("", "%s", roamer(0, 0, "'friction': 1"));
    motion_add_velocity(play_motion(game, "hero"), (Vec2){0, 4});
    play_steps(game, 10, RIGHT);
    assert_at(play_position(game, "hero"), 30, 4 + 3 + 2 + 1);
}

TEST(a_displacement_follows_slopes_stops_at_walls_and_leaves_the_velocity_alone)
{
    Game *game =
        play_scene(formatted(FLOOR ", {'points': [[20, 400], [120, 350], [120, 400]]}, %s", box(120, 0, 5, 400)), "%s",
                   runner(0, 400, "", ""));
    play_steps(game, 2, IDLE);
    Motion *motion = play_motion(game, "hero");
    motion_displace(motion, (Vec2){500, 0});
    assert_near(feet(game).x, 0);
    play_steps(game, 1, IDLE);
    assert_within(feet(game).x, 111.95, 0.05);
    assert_within(feet(game).y, 350, 0.1);
    assert_true(motion->contacts.on_floor);
    assert_at(motion_velocity(motion), 0, 0);
}

TEST(stop_ends_all_motion_and_a_teleport_crosses_walls)
{
    Game *game = play_scene(formatted(FLOOR ", %s", box(100, 0, 50, 400)), "%s",
                            thing("it", 0, 388, "'motion': {'mode': 'platformer'}", ""));
    Motion *motion = play_motion(game, "it");
    motion_move(motion, (Vec2){1, 0});
    motion_add_velocity(motion, (Vec2){5, 0});
    motion_dash(motion, (Vec2){5, 0}, 9);
    motion_stop(motion);
    play_steps(game, 5, IDLE);
    assert_near(play_position(game, "it").x, 0);
    motion_teleport(game->world, motion, (Vec2){300, 388});
    play_steps(game, 5, IDLE);
    assert_near(play_position(game, "it").x, 300);
}

TEST(a_character_under_a_turned_parent_still_moves_in_the_world)
{
    Game *game = play_scene(
        FLOOR, "%s",
        thing("group", 50, 300, "", formatted("'rotationDegrees': 90, 'children': [%s]", runner(0, 12, "", ""))));
    play_steps(game, 40, RIGHT);
    assert_within(feet(game).x, 170, 0.01);
    assert_within(feet(game).y, 399.95, 0.05);
}

TEST(a_movement_slot_turns_back_at_a_solid)
{
    Game *game = play_scene_with(
        "'movements': {'pace': {'movements': [{'type': 'freeMovement', 'speedDelta': {'vx': 2}, 'intensity': 9999}]}},",
        formatted("%s, %s", box(-60, -50, 10, 100), box(50, -50, 10, 100)),
        thing("it", 0, 0, "'movement': 'pace'", "'body': {'width': 20, 'height': 20}"));
    assert_true(play_count(game, 200, IDLE, "hitWall", "it") >= 4);
    assert_within(play_position(game, "it").x, 0, 40);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_platform_carries_its_rider_every_way_at_any_speed),
        cmocka_unit_test(a_platform_that_its_parent_moves_carries_too),
        cmocka_unit_test(a_door_that_shuts_on_a_character_never_puts_it_beyond_a_wall),
        cmocka_unit_test(one_that_does_not_ride_is_left_behind),
        cmocka_unit_test(a_jump_keeps_drops_or_adds_the_platforms_velocity),
        cmocka_unit_test(a_platform_pushes_a_character_but_never_into_a_wall),
        cmocka_unit_test(a_lift_waits_rather_than_crush_its_rider),
        cmocka_unit_test(a_lift_carries_a_stack_whatever_its_order),
        cmocka_unit_test(a_path_goes_back_and_forth_or_round_or_once_and_rests_at_its_points),
        cmocka_unit_test(a_character_pushes_a_row_of_crates_up_to_a_wall),
        cmocka_unit_test(a_crate_stops_one_that_does_not_push_and_can_be_stood_on),
        cmocka_unit_test(a_crate_falls_off_an_edge_and_rests_on_a_head),
        cmocka_unit_test(a_dynamic_body_slides_to_a_stop_and_down_a_steep_slope),
        cmocka_unit_test(a_static_body_is_solid_until_it_is_switched_off_and_characters_are_not),
        cmocka_unit_test(seen_from_above_a_diagonal_is_no_faster_and_slides_along_walls),
        cmocka_unit_test(seen_from_above_it_slides_along_a_slant_and_rests_in_a_corner),
        cmocka_unit_test(it_turns_the_short_way_to_face_its_movement),
        cmocka_unit_test(a_low_solid_stops_only_what_does_not_fly),
        cmocka_unit_test(a_dash_replaces_input_and_gravity_for_its_steps),
        cmocka_unit_test(added_velocity_wears_away_by_friction),
        cmocka_unit_test(a_displacement_follows_slopes_stops_at_walls_and_leaves_the_velocity_alone),
        cmocka_unit_test(stop_ends_all_motion_and_a_teleport_crosses_walls),
        cmocka_unit_test(a_character_under_a_turned_parent_still_moves_in_the_world),
        cmocka_unit_test(a_movement_slot_turns_back_at_a_solid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
