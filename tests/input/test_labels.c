// Checks that prompts name keys as the keyboard's layout does, and buttons as the gamepad does.
#include "app/window.h"
#include "ui/prompts.h"

// In a browser, SDL's keymap is the US one, and each event has the key's real letter.
static void tap_letter(SDL_Scancode place, SDL_Keycode letter)
{
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = place, .sym = letter}}});
    push_key(place, false);
    run_frames(1);
}

TEST(a_browser_learns_azerty_from_one_key)
{
    RIG_OPEN("--wave", "1");
    assert_string_equal(prompts_for_moving(rig_ui()), "Arrows / WASD");
    tap_letter(SDL_SCANCODE_A, 'q');
    assert_string_equal(prompts_for_moving(rig_ui()), "Arrows / ZQSD");
    assert_string_equal(prompts_for_control(rig_ui(), CONTROL_REWIND), "W");
}

static void assert_layout_is_named(const char *layout, const char *moving, const char *rewind, const char *restart)
{
    assert_int_equal(RUN("setxkbmap", layout).status, 0);
    rig_open_on("x11", ARGUMENTS("--pack", sample_pack(), "--size", "640x480", "--wave", "1", "--language", "en"));
    assert_string_equal(prompts_for_moving(rig_ui()), moving);
    assert_string_equal(prompts_for_control(rig_ui(), CONTROL_REWIND), rewind);
    assert_string_equal(ui_string(rig_ui(), "end.restart"), restart);
    rig_close();
}

TEST(keys_are_named_as_the_systems_layout_prints_them)
{
    assert_layout_is_named("fr", "Arrows / ZQSD", "W", "Restart (R)");
    assert_layout_is_named("dvorak", "Arrows / ,AOE", ";", "Restart (P)");
    assert_layout_is_named("il", "Arrows / WASD", "Z", "Restart (R)");
}

TEST(y_and_n_answer_wherever_the_layout_has_them)
{
    static const struct {
        SDL_Keysym key;
        Command command;
    } presses[] = {
        {{.scancode = SDL_SCANCODE_Z, .sym = 'y'}, COMMAND_YES},   // QWERTZ
        {{.scancode = SDL_SCANCODE_L, .sym = 'n'}, COMMAND_NO},    // Dvorak
        {{.scancode = SDL_SCANCODE_Y, .sym = 0x43d}, COMMAND_YES}, // Russian, which has no Latin letters
        {{.scancode = SDL_SCANCODE_Y, .sym = 'n'}, COMMAND_NO},    // the letter counts for more than the place
    };
    RIG_OPEN_MENU();
    for (int32_t i = 0; i < COUNT_OF(presses); i++) {
        DeviceEvent device_event;
        assert_true(devices_translate(
            &(Devices){0}, &(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = presses[i].key}}, &device_event));
        assert_int_equal(device_event.command, presses[i].command);
    }
}

TEST(any_text_can_name_a_key_or_button_and_a_phone_is_not_told_of_shortcuts)
{
    RIG_OPEN("--wave", "1");
    tap_letter(SDL_SCANCODE_Z, 'y');
    assert_string_equal(ui_text(rig_ui(), "{key.Z}, {key.Left Shift}, {pad.righttrigger}, {key.Any}, {score}, {key."),
                        "Y, Left Shift, RT, {key.Any}, {score}, {key.");
    tap_at(DEVICE_TOUCH, (Vec2){320, 300});
    assert_string_equal(ui_string(rig_ui(), "end.restart"), "Restart");
}

// Plugs in a gamepad, and presses a button on it.
static void use_pad(Uint16 vendor, Uint16 product, const char *name)
{
#if SDL_VERSION_ATLEAST(2, 24, 0)
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    int index = SDL_JoystickAttachVirtualEx(&(SDL_VirtualJoystickDesc){.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                                                       .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                                       .naxes = SDL_CONTROLLER_AXIS_MAX,
                                                                       .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                                                       .vendor_id = vendor,
                                                                       .product_id = product,
                                                                       .name = name});
    if (vendor != 0 && SDL_GameControllerTypeForIndex(index) == SDL_CONTROLLER_TYPE_VIRTUAL) {
        skip(); // sdl2-compat gives every virtual pad this type, whoever made it
    }
    run_frames(2);
    SDL_JoystickSetVirtualButton(SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index)),
                                 SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
    run_frames(2);
#else
    (void)vendor, (void)product, (void)name;
    skip(); // this SDL can't give a virtual pad a maker
#endif
}

TEST(buttons_are_named_as_on_the_pad_that_was_used_last)
{
    static const struct {
        Uint16 vendor, product;
        const char *name, *fire, *rewind, *pause;
    } pads[] = {
        {0x054c, 0x0ce6, "Pad", "Cross / R2", "L1", "Options"},
        {0x045e, 0x028e, "Pad", "A / RT", "LB", "Start"},
        {0x045e, 0x02ea, "Pad", "A / RT", "LB", "Menu"},
        {0x057e, 0x2009, "Pad", "A / ZR", "L", "Plus"},
        // A browser gives only a name.
        {0, 0, "Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 09cc)", "Cross / R2", "L1", "Options"},
        {0, 0, "057e-2009-Pro Controller", "B / ZR", "L", "Plus"},
    };
    RIG_OPEN("--wave", "1");
    for (int32_t i = 0; i < COUNT_OF(pads); i++) {
        use_pad(pads[i].vendor, pads[i].product, pads[i].name);
        assert_string_equal(prompts_for_control(rig_ui(), ACTION_FIRE), pads[i].fire);
        assert_string_equal(prompts_for_control(rig_ui(), CONTROL_REWIND), pads[i].rewind);
        assert_string_equal(prompts_for_pausing(rig_ui()), pads[i].pause);
        assert_contains(ui_string(rig_ui(), "bind.pressButton"), formatted("%s cancels", pads[i].pause));
    }
}

TEST(every_label_of_every_pad_has_a_string)
{
    RIG_OPEN_MENU();
    for (int32_t style = 0; style < PAD_STYLE_COUNT; style++) {
        for (int32_t button = BUTTON_PAD(A); button < BUTTON_COUNT; button++) {
            const char *key = formatted("pad.%s", labels_name(&(Labels){.pad_style = (PadStyle)style}, button));
            assert_string_not_equal(ui_string(rig_ui(), key), key);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_browser_learns_azerty_from_one_key),
        RIG_TEST(y_and_n_answer_wherever_the_layout_has_them),
        RIG_TEST(any_text_can_name_a_key_or_button_and_a_phone_is_not_told_of_shortcuts),
        RIG_TEST(buttons_are_named_as_on_the_pad_that_was_used_last),
        RIG_TEST(every_label_of_every_pad_has_a_string),
        WINDOW_TEST(keys_are_named_as_the_systems_layout_prints_them),
    };
    rig_isolate();
    rig_skip_pixels_unless_long();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
