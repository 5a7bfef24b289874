// Tests the main loop: the pace of its steps, when it sleeps, and when it hides the cursor.
#include "app/rig.h"
#include "modes/shooter/shooter.h"

TEST(the_game_plays_sixty_steps_a_second_on_any_display)
{
    static const int32_t rates[] = {30, 60, 75, 144};
    for (int32_t i = 0; i < COUNT_OF(rates); i++) {
        RIG_OPEN("--wave", "1", "--size", "160x120");
        int32_t before = rig_world()->state->step;
        for (int32_t frame = 0; frame < 2 * rates[i]; frame++) {
            frame_after(1.0 / rates[i]);
        }
        assert_int_equal(rig_world()->state->step - before, 2 * STEPS_PER_SECOND);
    }
}

TEST(a_stall_brings_no_burst_of_steps)
{
    RIG_OPEN("--wave", "1");
    int32_t before = rig_world()->state->step;
    frame_after(3);
    run_frames(1);
    assert_int_equal(rig_world()->state->step, before + 2);
}

TEST(losing_focus_or_being_minimised_pauses_and_sleeps)
{
    static const SDL_WindowEventID events[] = {SDL_WINDOWEVENT_FOCUS_LOST, SDL_WINDOWEVENT_MINIMIZED};
    for (int32_t i = 0; i < COUNT_OF(events); i++) {
        RIG_OPEN("--wave", "1");
        assert_true(frame_after(0) > 0);
        push_window_event(events[i]);
        assert_true(frame_after(0.1) == APP_SLEEP_UNTIL_EVENT);
        push_window_event(SDL_WINDOWEVENT_FOCUS_GAINED);
        run_frames(2);
        assert_screen("pause");
        assert_int_equal(rig_world()->state->step, 1);
    }
}

TEST(a_paused_game_wakes_to_take_a_notice_down)
{
    RIG_OPEN("--wave", "1");
    tap_key(SDL_SCANCODE_ESCAPE);
    choose_item(DEVICE_KEYS, "pause.store");
    choose_item(DEVICE_KEYS, "1");
    double wait = frame_after(0);
    assert_true(wait > 1);
    assert_true(frame_after(wait + 0.001) == APP_SLEEP_UNTIL_EVENT);
    assert_string_equal(shown_notice(), "");
}

TEST(the_cursor_hides_while_something_else_steers)
{
    RIG_OPEN("--wave", "1");
    assert_false(SDL_ShowCursor(SDL_QUERY));
    push_pointer(DEVICE_MOUSE, DEVICE_EVENT_POINT, (Vec2){100, 300});
    run_frames(1);
    assert_true(SDL_ShowCursor(SDL_QUERY));
    tap_key(SDL_SCANCODE_LEFT);
    tap_key(SDL_SCANCODE_ESCAPE);
    assert_true(SDL_ShowCursor(SDL_QUERY));
}

static void play_for_a_while(void)
{
    choose_item(DEVICE_MOUSE, "title.play");
    if (screens_top(app)->type == &modes_screen) {
        choose_item(DEVICE_MOUSE, "mode.shooter");
    }
    push_key(SDL_SCANCODE_SPACE, true);
    for (int32_t i = 0; i < 40; i++) {
        frame_after(0.1);
    }
    tap_at(DEVICE_MOUSE, button_point(BUTTON_STORE));
    tap_at(DEVICE_MOUSE, button_point(BUTTON_LOAD));
    choose_item(DEVICE_MOUSE, "ask.loadYes");
    assert_string_equal(shown_notice(), "Game loaded");
    assert_true(rig_world()->state->step > 200);
}

TEST(the_built_in_pack_plays)
{
    rig_open(ARGUMENTS("--size", "480x270", "--invulnerable"));
    assert_int_equal(rig_problems()->count, 0);
    play_for_a_while();
}

TEST(laseroids_pack_plays)
{
    rig_open(ARGUMENTS("--pack", laseroid_or_skip(), "--size", "320x240", "--invulnerable"));
    play_for_a_while();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(the_game_plays_sixty_steps_a_second_on_any_display),
        RIG_TEST(a_stall_brings_no_burst_of_steps),
        RIG_TEST(losing_focus_or_being_minimised_pauses_and_sleeps),
        RIG_TEST(a_paused_game_wakes_to_take_a_notice_down),
        RIG_TEST(the_cursor_hides_while_something_else_steers),
        RIG_TEST(the_built_in_pack_plays),
        RIG_TEST(laseroids_pack_plays),
    };
    rig_isolate();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
