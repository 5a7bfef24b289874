// Tests the player's options: changed by menu, obeyed, and kept.
#include "app/rig.h"
#include "combat/shots/bullets_controller.h"
#include "look/string_table.h"
#include "modes/shooter/shooter.h"

#include <string.h>

static const char *two_difficulties(void)
{
    return sample_mod("{'game': {'difficulty': 'tame', 'difficulties': {'tame': {'order': 1}, 'wild': {'order': 2}}}}");
}

// Goes through these items from the title, by keys.
#define OPEN_PAGE(...) open_page(ARGUMENTS("title.options", __VA_ARGS__))
static void open_page(const char *const *items)
{
    RIG_OPEN_MENU();
    while (*items) {
        choose_item(DEVICE_KEYS, *items++);
    }
}

static void adjust(const char *item, Command direction, int32_t presses)
{
    focus_item(DEVICE_KEYS, item);
    for (int32_t i = 0; i < presses; i++) {
        tap_command(DEVICE_KEYS, direction);
    }
}

static bool fills_the_screen(void)
{
    return SDL_GetWindowFlags(rig_display()->window) & SDL_WINDOW_FULLSCREEN;
}

static bool key_fires(SDL_Scancode key)
{
    tap_key(key);
    return is_firing();
}

static bool button_fires(SDL_GameControllerButton button)
{
    tap_pad_button(button);
    return is_firing();
}

static void rebind(Device device, const char *control)
{
    OPEN_PAGE("option.controls", device == DEVICE_PAD ? "option.gamepad" : "option.keyboard", control);
    assert_screen("capture");
}

TEST(options_changed_by_menu_are_there_after_a_restart)
{
    OPEN_PAGE("option.comfort", "option.flashes", "option.highContrast");
    adjust("option.shake", COMMAND_LEFT, 1);
    choose_item(DEVICE_KEYS, "menu.back");
    adjust("option.music", COMMAND_LEFT, 3);
    adjust("option.sounds", COMMAND_LEFT, 12);
    choose_item(DEVICE_KEYS, "option.language");
    choose_item(DEVICE_KEYS, "option.fullscreen");

    RIG_OPEN_MENU();
    assert_true(fills_the_screen());
    assert_true(has_item("Настройки"));
    choose_item(DEVICE_KEYS, "title.options");
    assert_float_equal(item_shown("option.music").share, 0.7, 0.001);
    assert_float_equal(item_shown("option.sounds").share, 0, 0);
    assert_float_equal(rig_settings()->comfort.shake, 0.75, 0);
    assert_true(rig_settings()->comfort.high_contrast);
    assert_false(rig_settings()->comfort.flashes);
}

TEST(a_pointer_drags_a_slider)
{
    for (Device device = DEVICE_MOUSE; device <= DEVICE_TOUCH; device++) {
        RIG_OPEN_MENU();
        choose_item(device, "title.options");
        const char *slider = device == DEVICE_MOUSE ? "option.music" : "option.sounds";
        Rect box = item_box(slider);
        push_pointer(device, DEVICE_EVENT_PRESS, (Vec2){box.right - 10, rect_centre(box).y});
        push_pointer(device, DEVICE_EVENT_POINT, (Vec2){float_mix(box.left, box.right, 0.76F), box.bottom + 50});
        push_pointer(device, DEVICE_EVENT_RELEASE, (Vec2){float_mix(box.left, box.right, 0.76F), box.bottom + 50});
        run_frames(1);
        assert_float_equal(item_shown(slider).share, 0.5, 0.001);
    }
}

TEST(the_difficulty_chosen_last_is_offered_next_time)
{
    const char *mod = two_difficulties();
    RIG_OPEN("--mod", mod);
    choose_item(DEVICE_KEYS, "title.play");
    choose_item(DEVICE_KEYS, "start.difficulty");
    RIG_OPEN("--mod", mod);
    choose_item(DEVICE_KEYS, "title.play");
    assert_string_equal(item_shown("start.difficulty").value, "wild");
}

TEST(a_rebound_key_replaces_the_old_one_until_it_is_reset)
{
    rebind(DEVICE_KEYS, "control.fire");
    tap_key(SDL_SCANCODE_X);
    assert_string_equal(item_shown("control.fire").value, "X");
    choose_item(DEVICE_KEYS, "menu.back");
    choose_item(DEVICE_KEYS, "menu.back");
    choose_item(DEVICE_KEYS, "menu.back");
    choose_item(DEVICE_KEYS, "title.play");
    assert_true(key_fires(SDL_SCANCODE_X));

    RIG_OPEN("--wave", "1");
    assert_true(key_fires(SDL_SCANCODE_X));
    assert_false(key_fires(SDL_SCANCODE_SPACE));
    assert_true(button_fires(SDL_CONTROLLER_BUTTON_A));

    OPEN_PAGE("option.controls", "option.keyboard", "bind.reset");
    RIG_OPEN("--wave", "1");
    assert_false(key_fires(SDL_SCANCODE_X));
    assert_true(key_fires(SDL_SCANCODE_SPACE));
}

// B otherwise means "back".
TEST(a_rebound_gamepad_button_works_and_is_kept)
{
    rebind(DEVICE_PAD, "control.fire");
    tap_pad_button(SDL_CONTROLLER_BUTTON_B);
    assert_screen("bindings");
    RIG_OPEN("--wave", "1");
    assert_true(button_fires(SDL_CONTROLLER_BUTTON_B));
    assert_false(button_fires(SDL_CONTROLLER_BUTTON_A));
    assert_true(key_fires(SDL_SCANCODE_SPACE));
}

TEST(taking_a_controls_only_key_gives_it_the_freed_one)
{
    rebind(DEVICE_KEYS, "bomb");
    tap_key(SDL_SCANCODE_SPACE);
    RIG_OPEN("--wave", "1");
    assert_false(key_fires(SDL_SCANCODE_SPACE));
    assert_true(key_fires(SDL_SCANCODE_LSHIFT));
}

TEST(escape_cancels_rebinding)
{
    rebind(DEVICE_KEYS, "control.fire");
    tap_key(SDL_SCANCODE_ESCAPE);
    assert_string_equal(item_shown("control.fire").value, "Space");
}

TEST(autofire_fires_with_nothing_held)
{
    OPEN_PAGE("option.controls", "option.autofire");
    RIG_OPEN("--wave", "1");
    run_frames(12);
    assert_int_equal(bullets_count(rig_world()), 2);
}

TEST(the_game_speed_sets_the_steps_in_a_second_and_a_slow_game_is_practice)
{
    static const struct {
        Command direction;
        int32_t presses, steps;
        bool is_practice;
    } changes[] = {{COMMAND_RIGHT, 2, 90, false}, {COMMAND_LEFT, 4, 30, true}};
    for (int32_t i = 0; i < COUNT_OF(changes); i++) {
        OPEN_PAGE("option.comfort");
        adjust("option.speed", changes[i].direction, changes[i].presses);
        RIG_OPEN("--wave", "1");
        int32_t before = rig_world()->state->step;
        for (int32_t frame = 0; frame < 10; frame++) {
            frame_after(0.1001);
        }
        assert_in_range(rig_world()->state->step - before, changes[i].steps, changes[i].steps + 1);
        assert_int_equal(rig_world()->state->practice, changes[i].is_practice);
    }
}

static int32_t move_for_stick(float push)
{
    push_axis(SDL_CONTROLLER_AXIS_LEFTX, push);
    run_frames(1);
    return rig_world()->inputs[0].move_x;
}

TEST(a_wider_dead_zone_ignores_more_and_still_reaches_full_speed)
{
    RIG_OPEN("--wave", "1");
    assert_true(move_for_stick(0.35F) > 0);
    OPEN_PAGE("option.controls");
    adjust("option.deadZone", COMMAND_RIGHT, 4);
    assert_string_equal(item_shown("option.deadZone").value, "40%");
    RIG_OPEN("--wave", "1");
    assert_int_equal(move_for_stick(0.35F), 0);
    assert_int_equal(move_for_stick(1), INPUT_AXIS_FULL);
}

static const char *sample_options(void)
{
    return read_text(TEST_HOME "/tests/app/format1/save.json");
}

// The sample is never rewritten: players have files like it.
TEST(options_stored_in_the_first_format_are_read)
{
    write_text(rig_save_folder(), "save.json", sample_options());
    RIG_OPEN("--wave", "1", "--mod", two_difficulties());
    const Settings *settings = rig_settings();
    assert_string_equal(shown_notice(), "");
    assert_true(settings->music == 0.3F);
    assert_true(settings->sounds == 0.6F);
    assert_true(settings->dead_zone == 0.35F);
    assert_true(settings->speed == 0.75F);
    assert_true(settings->comfort.shake == 0.5F);
    assert_false(settings->comfort.flashes);
    assert_true(settings->comfort.high_contrast);
    assert_string_equal(content_id(rig_content(), &language_table, settings->comfort.language), "ru");
    assert_string_equal(difficulty_get(rig_content(), rig_world()->state->difficulty)->id, "wild");
    assert_true(fills_the_screen());
    assert_true(is_firing());

    push_key(SDL_SCANCODE_J, true);
    push_pad_button(SDL_CONTROLLER_BUTTON_B, true);
    run_frames(2);
    assert_true(rig_world()->inputs[0].move_x < 0);
    assert_true(input_held(&rig_world()->inputs[0], action_find(rig_world()->game, "bomb")));
}

TEST(a_wrong_option_is_mentioned_and_an_unknown_one_is_kept)
{
    write_text(rig_save_folder(), "save.json",
               quoted("{'version': 1, 'packs': {'sample': {'options': {'speed': 90, 'music': 0.5, 'hologram': 7}}}}"));
    OPEN_PAGE("option.controls", "option.autofire");
    assert_string_not_equal(shown_notice(), "");
    assert_true(rig_settings()->speed == 1);
    assert_true(rig_settings()->music == 0.5F);
    rig_close();
    const char *stored = read_text(saved_store(rig_save_folder()));
    assert_contains(stored, "autofire");
    assert_contains(stored, "hologram");
    assert_null(strstr(stored, "\"speed\": 90"));
}

TEST(every_string_has_a_russian_translation_with_the_same_readouts)
{
    RIG_OPEN_MENU();
    const Content *content = rig_content();
    int32_t russian = content_find(content, &language_table, "ru");
    assert_true(russian != NONE);
    assert_true(content_count(content, &string_table) > 100);
    for (int32_t i = 0; i < content_count(content, &string_table); i++) {
        const StringDef *string = content_entry(content, &string_table, i);
        if (strncmp(string->id, "pad.", 4) == 0) {
            continue; // what is printed on a gamepad
        }
        const char *translated = strings_translate(content, russian, string->id);
        if (translated == string->id) {
            fail_msg("%s has no Russian translation", string->id);
        }
        for (const char *at = strchr(string->forms[PLURAL_OTHER], '{'); at; at = strchr(at + 1, '{')) {
            const char *readout = formatted("%.*s}", (int)strcspn(at, "}"), at);
            // A diagnostic is in English, so a Russian text must do without it.
            assert_int_equal(strstr(translated, readout) != NULL, strcmp(readout, "{detail}") != 0);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(options_changed_by_menu_are_there_after_a_restart),
        RIG_TEST(a_pointer_drags_a_slider),
        RIG_TEST(the_difficulty_chosen_last_is_offered_next_time),
        RIG_TEST(a_rebound_key_replaces_the_old_one_until_it_is_reset),
        RIG_TEST(a_rebound_gamepad_button_works_and_is_kept),
        RIG_TEST(taking_a_controls_only_key_gives_it_the_freed_one),
        RIG_TEST(escape_cancels_rebinding),
        RIG_TEST(autofire_fires_with_nothing_held),
        RIG_TEST(the_game_speed_sets_the_steps_in_a_second_and_a_slow_game_is_practice),
        RIG_TEST(a_wider_dead_zone_ignores_more_and_still_reaches_full_speed),
        RIG_TEST(options_stored_in_the_first_format_are_read),
        RIG_TEST(a_wrong_option_is_mentioned_and_an_unknown_one_is_kept),
        RIG_TEST(every_string_has_a_russian_translation_with_the_same_readouts),
    };
    rig_isolate();
    rig_skip_pixels_unless_long();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
