// Walks through every screen of the built-in game: by each device alone, in each shape of window, in both languages.
//
// To look at them too, set STARCRYPT_PICTURES to a folder, which gets a PNG of each.
#include "app/play.h"
#include "app/rig.h"

#include <stdlib.h>

static Device device;
static const char *size;

static void look(const char *screen, const char *picture)
{
    assert_screen(screen);
    rig_skip_pixels();
    frame_after(0);
    take_picture(formatted("%s-%s", size, picture));
}

static void go(const char *item, const char *screen, const char *picture)
{
    choose_item(device, item);
    look(screen, picture);
}

static void pause_game(void)
{
    if (device == DEVICE_KEYS) {
        tap_key(SDL_SCANCODE_ESCAPE);
    } else if (device == DEVICE_PAD) {
        tap_pad_button(SDL_CONTROLLER_BUTTON_START);
    } else {
        tap_at(device, button_point(BUTTON_PAUSE));
    }
}

static void tour_options(void)
{
    go("title.options", "options", "options");
    go("option.controls", "options", "controls");
    go("option.gamepad", "bindings", "bindings");
    choose_item(device, "menu.back");
    choose_item(device, "option.keyboard");
    go("control.fire", "capture", "capture");
    if (device == DEVICE_KEYS) {
        tap_key(SDL_SCANCODE_ESCAPE);
    } else {
        choose_item(device, "bind.cancel");
    }
    choose_item(device, "menu.back");
    choose_item(device, "menu.back");
    go("option.comfort", "options", "comfort");
    choose_item(device, "menu.back");
    choose_item(device, "menu.back");
}

// Whether a wave kills a ship that stands still is a matter of tuning, so this goes on until one does.
static void lose(void)
{
    for (int32_t waves = 0; screens_top(app)->type != &end_screen; waves++) {
        assert_true(waves < 100);
        play_act(app, BUTTON_NEXT_WAVE);
        skip_steps(30 * STEPS_PER_SECOND);
    }
}

static void tour_game(void)
{
    go("title.play", "modes", "modes");
    choose_item(device, "mode.shooter");
    skip_steps(60);
    look("play", "first-wave");
    skip_steps(400);
    pause_game();
    look("pause", "pause");
    go("pause.store", "store", "store");
    choose_item(device, "2");
    go("pause.reset", "question", "question");
    choose_item(device, "ask.no");
    go("pause.practice", "practice", "practice");
    choose_item(device, "practice.forwardWaves");
    skip_steps(60);
    lose();
    app_clear_notice(app);
    run_frames(1);
    look("end", "game-over");
    choose_item(device, "pause.leave");
}

static void tour(Device by, const char *window, const char *language)
{
    device = by;
    size = window;
    rig_open(ARGUMENTS("--size", window, "--language", language, "--seed", "1"));
    skip_steps(300);
    look("title", "title");
    tour_options();
    tour_game();
    go("practice.title", "waves", "waves");
    choose_item(device, "menu.back");
    go("title.load", "load", "load");
    choose_item(device, "menu.back");
    go("title.history", "history", "recent");
    choose_item(device, "1");
    skip_steps(400);
    look("viewer", "viewer");
    if (!testing_is_long()) {
        return; // The remaining screens need a won campaign.
    }
    rig_win_campaign(window, language);
    look("end", "victory");
    choose_item(device, "pause.leave");
    go("title.history", "history", "scores");
    assert_true(has_item("1"));
    assert_true(has_item("history.recent"));
}

TEST(the_keyboard_alone_reaches_every_screen)
{
    tour(DEVICE_KEYS, "1280x720", "en");
}

TEST(a_finger_alone_reaches_every_screen_on_a_phone)
{
    skip_unless_long();
    tour(DEVICE_TOUCH, "390x844", "en");
}

TEST(a_gamepad_alone_reaches_every_screen_in_russian)
{
    skip_unless_long();
    tour(DEVICE_PAD, "960x540", "ru");
}

// 4K is slow, so that size is used only when pictures are being taken.
TEST(the_mouse_alone_reaches_every_screen)
{
    skip_unless_long();
    tour(DEVICE_MOUSE, getenv("STARCRYPT_PICTURES") ? "3840x2160" : "800x600", "en");
}

int main(void)
{
    rig_isolate();
    rig_skip_pixels_unless_long();
    const struct CMUnitTest tests[] = {
        RIG_TEST(the_keyboard_alone_reaches_every_screen),
        RIG_TEST(a_finger_alone_reaches_every_screen_on_a_phone),
        RIG_TEST(a_gamepad_alone_reaches_every_screen_in_russian),
        RIG_TEST(the_mouse_alone_reaches_every_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
