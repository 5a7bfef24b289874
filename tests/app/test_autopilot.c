// Tests the window while the autopilot searches a scene.
#include "app/rig.h"
#include "support/packs.h"
#include "support/scenes.h"

#include <stdio.h>

// If a wall seals the prize off, the search takes millions of steps, which is far more than a few frames have time for.
static const char *yard(bool is_sealed)
{
    return formatted(
        "{'scenes': {'yard': {'solids': [%s, %s, %s, %s, %s], 'objects': ["
        "{'prefab': 'topDownCharacter', 'position': [50, 50]},"
        "{'prefab': 'pickup', 'position': [3900, 3900], 'components': {'rules': {'collected': 'win'}}}]}}}",
        box(-20, 0, 20, 4000), box(4000, 0, 20, 4000), box(0, -20, 4000, 20), box(0, 4000, 4000, 20),
        is_sealed ? box(0, 3700, 4000, 20) : box(0, 3700, 20, 20));
}

static const char *open_yard(bool is_sealed)
{
    const char *pack = packs_create(yard(is_sealed)).folder;
    rig_open(ARGUMENTS("--pack", pack, "--scene", "yard", "--seed", "5", "--autopilot", "--size", "640x480"));
    return pack;
}

static int64_t steps_searched(void)
{
    SearchProgress progress;
    assert_int_equal(session_autopilot_activity(rig_session(), &progress), AUTOPILOT_SEARCHES);
    return progress.steps;
}

// The first frames only survey the terrain.
static void search_a_little(void)
{
    for (int64_t before = steps_searched(); steps_searched() == before;) {
        run_frames(1);
    }
}

static void play_to_the_end(void)
{
    while (!game_is_over(rig_game())) {
        run_frames(1);
        skip_steps(rig_world()->state->step > 0 ? 200 : 0);
    }
}

TEST(frames_go_on_during_a_search_while_the_game_stands_still)
{
    open_yard(true);
    search_a_little();
    search_a_little();
    take_picture("autopilot-searches");
    assert_int_equal(rig_world()->state->step, 0);
    assert_screen("play");
}

TEST(a_pause_stops_the_search_and_the_player_can_leave_from_there)
{
    open_yard(true);
    search_a_little();
    tap_key(SDL_SCANCODE_ESCAPE);
    assert_screen("pause");
    int64_t paused_at = steps_searched();
    run_frames(3);
    assert_int_equal(steps_searched(), paused_at);
    tap_key(SDL_SCANCODE_ESCAPE);
    search_a_little();
    assert_true(steps_searched() > paused_at);
    tap_key(SDL_SCANCODE_ESCAPE);
    choose_item(DEVICE_KEYS, "pause.leave");
    assert_screen("title");
}

TEST(a_control_of_the_hero_takes_over_from_a_search_and_rewind_does_not)
{
    open_yard(true);
    tap_key(SDL_SCANCODE_Z);
    search_a_little();
    push_key(SDL_SCANCODE_RIGHT, true);
    run_frames(20);
    assert_false(session_has_stand_in(rig_session()));
    assert_true(hero_position().x > 80);
    assert_true(rig_world()->state->practice);
}

TEST(a_single_step_waits_for_the_search_without_holding_up_a_frame)
{
    open_yard(true);
    tap_key(SDL_SCANCODE_F3);
    tap_key(SDL_SCANCODE_F8);
    assert_int_equal(rig_session()->state, SESSION_HELD);
    search_a_little();
    assert_int_equal(rig_world()->state->step, 0);
}

TEST(the_window_plays_as_the_simulator_does_even_after_a_search_was_cut_short)
{
    const char *pack = open_yard(false);
    session_start_again(rig_session());
    play_to_the_end();
    Outcome simulated = RUN("starcrypt-sim", "run", "--pack", pack, "--scene", "yard", "--seed", "5", "--autopilot");
    assert_contains(simulated.out, formatted("%016llx", (unsigned long long)state_hash(rig_world())));
}

TEST(an_edit_in_the_middle_of_a_search_starts_it_again_on_the_new_content)
{
    const char *pack = open_yard(true);
    search_a_little();
    const Content *before = rig_content();
    assert_int_equal(rename(write_text(pack, "draft", quoted(yard(false))), formatted("%s/content/game.json", pack)),
                     0);
    RIG_AWAIT(rig_content() != before);
    play_to_the_end();
    assert_int_equal(rig_world()->state->status, STATUS_WON);
}

TEST(a_load_in_the_middle_of_a_search_starts_it_again_at_the_same_step)
{
    open_yard(true);
    search_a_little();
    session_store(rig_session(), "1");
    run_frames(1);
    session_load(rig_session(), "1");
    assert_screen("pause");
    SearchProgress progress;
    assert_int_equal(session_autopilot_activity(rig_session(), &progress), AUTOPILOT_PLAYS);
    assert_int_equal(progress.steps, 0);
    tap_key(SDL_SCANCODE_ESCAPE);
    search_a_little();
}

TEST(the_window_says_when_no_way_was_found_and_the_player_can_take_over_then)
{
    const char *pack = packs_create("{'scenes': {'bare': {'objects': [{'prefab': 'topDownCharacter'}]}}}").folder;
    rig_open(ARGUMENTS("--pack", pack, "--scene", "bare", "--autopilot", "--size", "390x844"));
    skip_steps(1);
    SearchProgress progress;
    assert_int_equal(session_autopilot_activity(rig_session(), &progress), AUTOPILOT_GAVE_UP);
    take_picture("autopilot-gave-up");
    tap_at(DEVICE_TOUCH, (Vec2){100, 600});
    assert_false(session_has_stand_in(rig_session()));
}

int main(void)
{
    rig_isolate();
    rig_skip_pixels_unless_long();
    const struct CMUnitTest tests[] = {
        RIG_TEST(frames_go_on_during_a_search_while_the_game_stands_still),
        RIG_TEST(a_pause_stops_the_search_and_the_player_can_leave_from_there),
        RIG_TEST(a_control_of_the_hero_takes_over_from_a_search_and_rewind_does_not),
        RIG_TEST(a_single_step_waits_for_the_search_without_holding_up_a_frame),
        RIG_TEST(the_window_plays_as_the_simulator_does_even_after_a_search_was_cut_short),
        RIG_TEST(an_edit_in_the_middle_of_a_search_starts_it_again_on_the_new_content),
        RIG_TEST(a_load_in_the_middle_of_a_search_starts_it_again_at_the_same_step),
        RIG_TEST(the_window_says_when_no_way_was_found_and_the_player_can_take_over_then),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
