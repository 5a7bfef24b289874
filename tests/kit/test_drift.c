// Tests the components that move an object steadily and ignore solids.
#include "support/scenes.h"

#include "base/trig.h"
#include "kit/drift.h"

TEST(a_drift_moves_and_turns_an_object_with_its_children_through_solids)
{
    Game *game = play_scene(box(20, -50, 16, 100), "%s",
                            thing("wheel", 0, 0, "'drift': {'velocity': [2, 0], 'spinDegrees': 3}",
                                  "'children': [{'name': 'rim', 'position': [10, 0]}]"));
    play_steps(game, 30, IDLE);
    assert_at(play_position(game, "wheel"), 60, 0);
    assert_at(play_position(game, "rim"), 60, 10);
    play_steps(game, 1200, IDLE);
    assert_near(transform_world(game->world, play_object(game, "rim"))->rotation_degrees, 90);
}

TEST(a_bob_goes_down_and_up_about_wherever_else_its_object_is_taken)
{
    Game *game = play_scene(
        "", "%s", thing("buoy", 0, 100, "'bob': {'height': 8, 'period': 40}, 'drift': {'velocity': [0, 1]}", ""));
    const float depths[] = {8, 0, -8, 0};
    for (int32_t quarter = 0; quarter < 8; quarter++) {
        play_steps(game, 10, IDLE);
        assert_within(play_position(game, "buoy").y, 110 + quarter * 10 + (double)depths[quarter % 4], 0.01);
    }
}

TEST(an_objects_travel_is_that_of_this_step_alone)
{
    Game *game =
        play_scene("", "%s", thing("raft", 0, 0, "'drift': {'velocity': [3, 0]}", "'children': [{'name': 'mast'}]"));
    play_steps(game, 5, IDLE);
    assert_at(transform_travel(game->world, play_object(game, "mast")), 3, 0);
    component_remove(game->world, play_object(game, "raft"), &drift_component);
    play_steps(game, 1, IDLE);
    assert_at(transform_travel(game->world, play_object(game, "mast")), 0, 0);
    assert_at(transform_previous(game->world, play_object(game, "mast")), 15, 0);
}

TEST(a_bob_stays_in_its_place_for_an_hour)
{
    Game *game = play_scene("", "%s", thing("buoy", 0, 1234.5, "'bob': {'height': 7, 'period': 90}", ""));
    play_steps(game, 60 * 60 * STEPS_PER_SECOND, IDLE);
    assert_within(play_position(game, "buoy").y, 1234.5, 0.5);
}

TEST(an_inactive_object_and_its_children_stand_still)
{
    Game *game = play_scene("", "%s, %s",
                            thing("asleep", 0, 0, "'drift': {'velocity': [1, 0]}",
                                  "'children': [{'name': 'buoy', 'components': {'bob': {}}}]"),
                            thing("awake", 0, 0, "'drift': {'velocity': [1, 0]}", ""));
    object_set_active(game->world, play_object(game, "asleep"), false);
    play_steps(game, 10, IDLE);
    assert_at(play_position(game, "buoy"), 0, 0);
    assert_at(play_position(game, "awake"), 10, 0);
}

// Children follow their parents closely with odd seeds, and lie anywhere with even ones.
TEST(world_transforms_are_what_a_fresh_computation_gives_whatever_the_order_of_slots)
{
    enum { OBJECTS = 12 };
    for (uint64_t seed = 0; seed < 30; seed++) {
        Random random = random_stream(seed, "families");
        const char *const movers[] = {"", "'bob': {'period': 17}", "'drift': {'velocity': [1, 2], 'spinDegrees': 5}"};
        const char *objects = "";
        for (int32_t i = 0; i < OBJECTS; i++) {
            objects = formatted("%s%s,", objects,
                                thing(formatted("o%d", i), i, 5, movers[random_int(&random, 0, 2)],
                                      i % 4 == 0 ? "'scale': {'x': -1.5, 'y': 1}" : ""));
        }
        Game *game = play_scene("", "%s", objects);
        World *world = game->world;
        for (int32_t i = 0; i < OBJECTS; i++) {
            int32_t parent = seed % 2 ? i / 3 * 3 : random_int(&random, 0, OBJECTS - 1);
            object_set_parent(world, object_in_slot(world, i), object_in_slot(world, parent));
        }
        play_steps(game, 7, IDLE);
        Transform before[OBJECTS];
        for (int32_t i = 0; i < OBJECTS; i++) {
            before[i] = *transform_world(world, object_in_slot(world, i));
        }
        assert_null(world_rebuild(world));
        for (int32_t i = 0; i < OBJECTS; i++) {
            assert_memory_equal(transform_world(world, object_in_slot(world, i)), &before[i], sizeof(Transform));
        }
    }
}

TEST(the_cheap_sine_is_as_near_as_it_claims)
{
    for (int32_t i = 0; i <= 10000; i++) {
        assert_within(trig_wave((float)i / 10000), sin(2 * TRIG_PI * i / 10000), 0.00001);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_drift_moves_and_turns_an_object_with_its_children_through_solids),
        cmocka_unit_test(a_bob_goes_down_and_up_about_wherever_else_its_object_is_taken),
        cmocka_unit_test(an_objects_travel_is_that_of_this_step_alone),
        cmocka_unit_test(a_bob_stays_in_its_place_for_an_hour),
        cmocka_unit_test(an_inactive_object_and_its_children_stand_still),
        cmocka_unit_test(world_transforms_are_what_a_fresh_computation_gives_whatever_the_order_of_slots),
        cmocka_unit_test(the_cheap_sine_is_as_near_as_it_claims),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
