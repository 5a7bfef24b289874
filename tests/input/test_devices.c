// Tests playing with the keyboard, the mouse, touch and gamepads.
#include "app/rig.h"
#include "combat/shots/bullets_controller.h"
#include "ui/prompts.h"
#include "world/state.h"

static const Vec2 in_field = {320, 300};

// Stores, quits, starts again and loads, from the pause menu of a game in which the hero has moved and scored.
static void assert_game_survives_quitting(Device device)
{
    assert_true(hero_position().x < SAMPLE_HERO_X - 100);
    assert_int_equal(players_score(rig_world()), SAMPLE_TARGET_POINTS);
    choose_item(device, "pause.store");
    choose_item(device, "1");
    uint64_t stored = state_hash(rig_world());
    choose_item(device, "pause.leave");
    choose_item(device, "title.quit");
    assert_false(rig_is_running());

    RIG_OPEN_MENU();
    choose_item(device, "title.load");
    choose_item(device, "1");
    run_frames(3);
    assert_int_equal(state_hash(rig_world()), stored);
    choose_item(device, "pause.resume");
    assert_screen("play");
}

TEST(touch_alone_moves_fires_stores_quits_and_loads)
{
    RIG_OPEN_MENU();
    choose_item(DEVICE_TOUCH, "title.play");
    push_pointer(DEVICE_TOUCH, DEVICE_EVENT_PRESS, (Vec2){500, 400});
    push_pointer(DEVICE_TOUCH, DEVICE_EVENT_POINT, (Vec2){280, 400});
    run_frames(60);
    push_pointer(DEVICE_TOUCH, DEVICE_EVENT_RELEASE, (Vec2){280, 400});
    tap_at(DEVICE_TOUCH, button_point(BUTTON_PAUSE));
    assert_game_survives_quitting(DEVICE_TOUCH);
}

TEST(a_gamepad_alone_moves_fires_stores_quits_and_loads)
{
    RIG_OPEN_MENU();
    choose_item(DEVICE_PAD, "title.play");
    push_axis(SDL_CONTROLLER_AXIS_LEFTX, -1);
    push_axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    run_frames(80);
    push_axis(SDL_CONTROLLER_AXIS_LEFTX, 0);
    tap_pad_button(SDL_CONTROLLER_BUTTON_START);
    assert_game_survives_quitting(DEVICE_PAD);
}

TEST(a_gamepad_works_once_plugged_in_and_pauses_when_pulled_out)
{
    RIG_OPEN("--wave", "1");
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_MAX, 0);
    run_frames(2);
    SDL_Joystick *pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
    assert_non_null(pad);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
    run_frames(2);
    assert_true(is_firing());

    SDL_JoystickDetachVirtual(index);
    run_frames(2);
    assert_screen("pause");
    choose_item(DEVICE_KEYS, "pause.resume");
    assert_false(is_firing());
}

// The rig's own gamepad has the id 0.
static void push_second_pad_axis(SDL_GameControllerAxis axis, float value)
{
    Sint16 raw = (Sint16)(value * SDL_JOYSTICK_AXIS_MAX);
    SDL_PushEvent(
        &(SDL_Event){.caxis = {.type = SDL_CONTROLLERAXISMOTION, .which = 1, .axis = (Uint8)axis, .value = raw}});
    run_frames(1);
}

TEST(an_idle_second_gamepad_changes_nothing_even_when_it_is_unplugged)
{
    RIG_OPEN("--wave", "1");
    push_axis(SDL_CONTROLLER_AXIS_LEFTX, -1);
    push_axis(SDL_CONTROLLER_AXIS_RIGHTY, 1);
    push_axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    for (int32_t axis = 0; axis < SDL_CONTROLLER_AXIS_MAX; axis++) {
        push_second_pad_axis((SDL_GameControllerAxis)axis, 0.02F);
    }
    SDL_PushEvent(&(SDL_Event){.cdevice = {.type = SDL_CONTROLLERDEVICEREMOVED, .which = 1}});
    run_frames(1);
    assert_screen("play");
    assert_int_equal(rig_world()->inputs[0].move_x, -INPUT_AXIS_FULL);
    assert_float_equal(rig_controls()->aim.y, 1, 0.001);
    assert_true(is_firing());
}

TEST(of_two_gamepads_in_use_the_one_that_lets_go_does_not_cancel_the_other)
{
    RIG_OPEN("--wave", "1");
    push_axis(SDL_CONTROLLER_AXIS_LEFTX, -0.7F);
    push_axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    push_second_pad_axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    push_second_pad_axis(SDL_CONTROLLER_AXIS_LEFTX, 1);
    assert_int_equal(rig_world()->inputs[0].move_x, INPUT_AXIS_FULL);
    push_second_pad_axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 0);
    push_second_pad_axis(SDL_CONTROLLER_AXIS_LEFTX, 0);
    assert_true(rig_world()->inputs[0].move_x < 0);
    assert_true(is_firing());
    push_axis(SDL_CONTROLLER_AXIS_LEFTX, 0);
    push_axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 0);
    run_frames(1);
    assert_true(rig_world()->inputs[0].move_x == 0);
    assert_false(is_firing());
}

TEST(whichever_device_was_used_last_steers)
{
    RIG_OPEN("--wave", "1");
    const InputState *input = &rig_world()->inputs[0];
    push_pointer(DEVICE_MOUSE, DEVICE_EVENT_POINT, (Vec2){400, 380});
    run_frames(5);
    assert_float_equal(hero_position().x, 400, 0.1);

    push_key(SDL_SCANCODE_A, true);
    run_frames(5);
    push_key(SDL_SCANCODE_A, false);
    push_pointer(DEVICE_MOUSE, DEVICE_EVENT_POINT, (Vec2){401, 381}); // a nudge is not use
    run_frames(5);
    assert_float_equal(hero_position().x, 400 - 5 * SAMPLE_HERO_SPEED, 0.1);

    push_axis(SDL_CONTROLLER_AXIS_LEFTX, 1);
    run_frames(1);
    assert_int_equal(input->move_x, INPUT_AXIS_FULL);

    push_pointer(DEVICE_TOUCH, DEVICE_EVENT_PRESS, in_field);
    run_frames(1);
    assert_true(input->pointing);
    assert_true(input->move_x == 0);

    push_pointer(DEVICE_MOUSE, DEVICE_EVENT_POINT, (Vec2){200, 380});
    run_frames(8);
    assert_float_equal(hero_position().x, 200, 0.1);
}

TEST(a_mouse_left_lying_does_not_take_over_when_the_window_fills_the_screen)
{
    RIG_OPEN("--wave", "1");
    push_key(SDL_SCANCODE_F11, true);
    push_pointer(DEVICE_MOUSE, DEVICE_EVENT_POINT, (Vec2){50, 300});
    run_frames(2);
    assert_true(SDL_GetWindowFlags(rig_display()->window) & SDL_WINDOW_FULLSCREEN);
    assert_float_equal(hero_position().x, SAMPLE_HERO_X, 0);
}

TEST(a_stick_at_rest_neither_moves_nor_takes_over)
{
    RIG_OPEN("--wave", "1");
    push_key(SDL_SCANCODE_LEFT, true);
    push_axis(SDL_CONTROLLER_AXIS_LEFTX, 0.1F);
    run_frames(1);
    assert_int_equal(rig_world()->inputs[0].move_x, -INPUT_AXIS_FULL);
}

TEST(a_tap_shorter_than_a_frame_counts_once)
{
    RIG_OPEN("--wave", "1");
    push_key(SDL_SCANCODE_SPACE, true);
    push_key(SDL_SCANCODE_SPACE, false);
    push_key(SDL_SCANCODE_RIGHT, true);
    push_key(SDL_SCANCODE_RIGHT, false);
    frame_after(0); // a frame without a step must not lose it
    frame_after(0.1);
    frame_after(0.1);
    assert_int_equal(bullets_count(rig_world()), 1);
    assert_float_equal(hero_position().x, SAMPLE_HERO_X + SAMPLE_HERO_SPEED, 0.01);

    for (Device device = DEVICE_MOUSE; device <= DEVICE_TOUCH; device++) {
        tap_at(device, in_field);
        assert_true(is_firing());
        run_frames(1);
        assert_false(is_firing());
    }
}

TEST(a_finger_drags_the_ship_from_wherever_it_lands)
{
    RIG_OPEN("--wave", "1");
    push_finger(1, DEVICE_EVENT_PRESS, (Vec2){100, 300});
    run_frames(3);
    assert_float_equal(hero_position().x, SAMPLE_HERO_X, 0.1);
    push_finger(1, DEVICE_EVENT_POINT, (Vec2){130, 280});
    push_finger(2, DEVICE_EVENT_PRESS, (Vec2){600, 300});
    push_finger(2, DEVICE_EVENT_RELEASE, (Vec2){500, 300});
    run_frames(3);
    assert_float_equal(hero_position().x, SAMPLE_HERO_X + 30, 0.1);
    assert_float_equal(hero_position().y, SAMPLE_HERO_Y - 20, 0.1);
    assert_true(is_firing());
}

TEST(a_finger_put_on_the_ship_does_not_cover_it)
{
    RIG_OPEN("--wave", "1");
    push_pointer(DEVICE_TOUCH, DEVICE_EVENT_PRESS, hero_position());
    run_frames(5);
    assert_true(hero_position().y < SAMPLE_HERO_Y - 40);
}

TEST(a_finger_that_pushes_the_ship_against_an_edge_does_not_cover_it)
{
    RIG_OPEN("--wave", "1");
    const Vec2 edge = {630, SAMPLE_HERO_Y};
    push_pointer(DEVICE_TOUCH, DEVICE_EVENT_PRESS, (Vec2){200, SAMPLE_HERO_Y});
    push_pointer(DEVICE_TOUCH, DEVICE_EVENT_POINT, edge);
    run_frames(15);
    assert_true(vec_length(vec_subtract(hero_position(), edge)) > 40);

    push_pointer(DEVICE_TOUCH, DEVICE_EVENT_POINT, (Vec2){edge.x - 10, edge.y});
    float before = hero_position().x;
    run_frames(2);
    assert_float_equal(hero_position().x, before - 10, 0.1);
}

TEST(the_press_that_closes_a_menu_does_not_fire)
{
    RIG_OPEN_MENU();
    push_key(SDL_SCANCODE_SPACE, true);
    run_frames(3);
    assert_screen("play");
    assert_int_equal(bullets_count(rig_world()), 0);
}

TEST(a_packs_own_action_reaches_the_input_state)
{
    RIG_OPEN("--wave", "1");
    const InputState *input = &rig_world()->inputs[0];
    int32_t bomb = action_find(rig_world()->game, "bomb");
    push_key(SDL_SCANCODE_LSHIFT, true);
    run_frames(1);
    assert_true(input_pressed(input, bomb));
    run_frames(1);
    assert_true(input_held(input, bomb));
    assert_false(input_pressed(input, bomb));
    push_key(SDL_SCANCODE_LSHIFT, false);
    run_frames(1);
    assert_false(input_held(input, bomb));
    tap_pad_button(SDL_CONTROLLER_BUTTON_Y);
    assert_true(input_pressed(input, bomb));
}

TEST(an_action_bound_to_no_real_key_is_warned_of)
{
    RIG_OPEN("--mod", sample_mod("{'game': {'actions': {'dash': {'keys': 'Any'}}}}"));
    assert_screen("title");
    assert_int_equal(rig_problems()->count, 1);
    assert_string_equal(rig_problems()->items[0].code, "unknown-binding");
}

TEST(a_packs_action_takes_its_key_from_rewind_which_keeps_its_other_key)
{
    RIG_OPEN("--wave", "1", "--mod", sample_mod("{'game': {'actions': {'bomb': {'keys': ['Z', ']']}}}}"));
    assert_int_equal(rig_problems()->count, 0);
    run_frames(10);
    push_key(SDL_SCANCODE_Z, true);
    push_key(SDL_SCANCODE_RIGHTBRACKET, true);
    run_frames(1);
    assert_int_equal(rig_world()->inputs[0].pressed, action_bit(action_find(rig_world()->game, "bomb")));
    assert_false(rig_world()->state->practice);
    assert_string_equal(prompts_for_control(rig_ui(), CONTROL_REWIND), "Backspace");

    int32_t step = rig_world()->state->step;
    push_key(SDL_SCANCODE_BACKSPACE, true);
    run_frames(1);
    assert_in_range(rig_world()->state->step, 0, step - 1);
}

TEST(a_key_in_the_players_options_is_not_shared_with_rewind)
{
    RIG_OPEN_MENU();
    Bindings bindings = *rig_ui()->bindings;
    json_t *changes = json_pack("{s{s[s]}}", "fire", "keys", "Z");
    bindings_read(&bindings, game_def(rig_content()), changes);
    json_decref(changes);
    assert_string_equal(prompts_list_buttons(rig_ui(), bindings_find(&bindings, ACTION_FIRE), DEVICE_KEYS, 2), "Z");
    assert_string_equal(prompts_list_buttons(rig_ui(), bindings_find(&bindings, CONTROL_REWIND), DEVICE_KEYS, 2),
                        "Backspace");
}

TEST(an_action_that_takes_a_reserved_button_or_a_controls_last_one_is_warned_of)
{
    static const char *const cases[][2] = {
        {"'keys': 'F5'", "itself uses the key \"F5\""},
        {"'buttons': 'leftshoulder'", "\"rewind\" without a gamepad button"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        RIG_OPEN("--mod", sample_mod(formatted("{'game': {'actions': {'dash': {%s}}}}", cases[i][0])));
        assert_int_equal(rig_problems()->count, 1);
        assert_string_equal(rig_problems()->items[0].code, "binding-clash");
        assert_contains(rig_problems()->items[0].message, cases[i][1]);
    }
}

TEST(pointers_stay_true_in_the_very_frame_of_a_resize)
{
    RIG_OPEN("--wave", "1");
    SDL_SetWindowSize(rig_display()->window, 1000, 240); // half size, with 340 spare on each side
    push_pointer(DEVICE_MOUSE, DEVICE_EVENT_POINT, (Vec2){340 + 100, 190});
    run_frames(8);
    assert_float_equal(hero_position().x, 200, 0.1);
    assert_float_equal(hero_position().y, 380, 0.1);

    SDL_SetWindowSize(rig_display()->window, 320, 640); // and with 200 above and below
    tap_at(DEVICE_TOUCH, (Vec2){17, 200 + 230});
    assert_screen("pause");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(touch_alone_moves_fires_stores_quits_and_loads),
        RIG_TEST(a_gamepad_alone_moves_fires_stores_quits_and_loads),
        RIG_TEST(a_gamepad_works_once_plugged_in_and_pauses_when_pulled_out),
        RIG_TEST(an_idle_second_gamepad_changes_nothing_even_when_it_is_unplugged),
        RIG_TEST(of_two_gamepads_in_use_the_one_that_lets_go_does_not_cancel_the_other),
        RIG_TEST(whichever_device_was_used_last_steers),
        RIG_TEST(a_mouse_left_lying_does_not_take_over_when_the_window_fills_the_screen),
        RIG_TEST(a_stick_at_rest_neither_moves_nor_takes_over),
        RIG_TEST(a_tap_shorter_than_a_frame_counts_once),
        RIG_TEST(a_finger_drags_the_ship_from_wherever_it_lands),
        RIG_TEST(a_finger_put_on_the_ship_does_not_cover_it),
        RIG_TEST(a_finger_that_pushes_the_ship_against_an_edge_does_not_cover_it),
        RIG_TEST(the_press_that_closes_a_menu_does_not_fire),
        RIG_TEST(a_packs_own_action_reaches_the_input_state),
        RIG_TEST(an_action_bound_to_no_real_key_is_warned_of),
        RIG_TEST(a_packs_action_takes_its_key_from_rewind_which_keeps_its_other_key),
        RIG_TEST(a_key_in_the_players_options_is_not_shared_with_rewind),
        RIG_TEST(an_action_that_takes_a_reserved_button_or_a_controls_last_one_is_warned_of),
        RIG_TEST(pointers_stay_true_in_the_very_frame_of_a_resize),
    };
    rig_isolate();
    rig_skip_pixels_unless_long();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
