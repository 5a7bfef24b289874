// Tests the real program in a real window, under an X server of the test's own.
//
// The rig's game is its twin: it is taken through the same menus, and so knows where each item is.
#include "app/window.h"

#include <jansson.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

// These are X's numbers for the positions of keys.
#define KEY_A "38"
#define KEY_SPACE "65"

typedef struct {
    double x;
    json_int_t score;
    const char *hash;
} Stored;

static void start_at_menu(void)
{
    // The rig's game must have the same lists as the real one, in which slots are ordered by date.
    rig_close();
    const char *file =
        formatted("%s/save.json", store_pack_folder(&(Store){window_save_folder(), "sample"}, testing_arena()));
    if (access(file, F_OK) == 0) {
        write_text(store_pack_folder(&(Store){rig_save_folder(), "sample"}, testing_arena()), "save.json",
                   read_text(file));
    }
    RIG_OPEN_MENU();
    window_start(ARGUMENTS("--pack", sample_pack()), "Sample");
}

static void click(Vec2 point)
{
    XDOTOOL("mousemove", formatted("%d", (int)point.x), formatted("%d", (int)point.y), "click", "1");
    tap_at(DEVICE_MOUSE, point);
}

static void type(const char *name, SDL_Scancode key)
{
    XDOTOOL("key", name);
    tap_key(key);
}

static void choose(Device device, const char *item)
{
    if (device == DEVICE_MOUSE) {
        // Two quick clicks in one place would be a double click, so each goes to the end that is further from the last.
        static Vec2 last;
        Rect box = item_box(item);
        last = (Vec2){last.x < rect_centre(box).x ? box.right - 8 : box.left + 8, rect_centre(box).y};
        click(last);
        return;
    }
    static const char *const keys[] = {[COMMAND_UP] = "Up", "Down", "Left", "Right", "Return"};
    Command command = COMMAND_NONE;
    for (int32_t presses = 0; command != COMMAND_CONFIRM; presses++) {
        assert_true(presses < 2 * MENU_MAX_ITEMS);
        command = item_direction(item);
        XDOTOOL("key", keys[command]);
        tap_command(DEVICE_KEYS, command);
    }
}

static void store_while_playing(Device device)
{
    if (device == DEVICE_MOUSE) {
        click(button_point(BUTTON_STORE));
    } else {
        type("F5", SDL_SCANCODE_F5);
    }
}

static void quit_from_pause(Device device)
{
    choose(device, "pause.leave");
    choose(device, "title.quit");
    window_await_exit(0);
}

// Returns what the simulator finds in a slot. `hash` is NULL while the slot is empty.
static Stored read_stored(const char *slot)
{
    Outcome outcome = RUN("starcrypt-sim", "run", "--pack", sample_pack(), "--save-dir", window_save_folder(), "--load",
                          slot, "--steps", "0");
    Stored stored = {0};
    json_t *line = json_loads(outcome.out, 0, NULL);
    if (json_unpack(line, "{s{sF} sI ss}", "hero", "x", &stored.x, "score", &stored.score, "hash", &stored.hash) == 0) {
        stored.hash = formatted("%s", stored.hash);
    }
    json_decref(line);
    return stored;
}

// Flies left, under the target, and fires until a stored game shows that it has been hit.
static void shoot_the_target(Device device)
{
    if (device == DEVICE_KEYS) {
        XDOTOOL("keydown", KEY_A, "keydown", KEY_SPACE);
    }
    for (Deadline deadline = deadline_start(); read_stored("quick-shooter").score == 0;) {
        if (device == DEVICE_MOUSE) {
            click((Vec2){SAMPLE_TARGET_X, SAMPLE_HERO_Y});
        }
        store_while_playing(device);
        deadline_wait(deadline, "a stored game with a score");
    }
    if (device == DEVICE_KEYS) {
        XDOTOOL("keyup", KEY_A, "keyup", KEY_SPACE);
    }
}

static void play_store_quit_and_load(Device device)
{
    start_at_menu();
    choose(device, "title.play");
    shoot_the_target(device);
    if (device == DEVICE_MOUSE) {
        click(button_point(BUTTON_PAUSE));
    } else {
        type("Escape", SDL_SCANCODE_ESCAPE);
    }
    quit_from_pause(device);
    Stored first = read_stored("quick-shooter");
    assert_true(first.x < SAMPLE_HERO_X - 100);
    assert_int_equal(first.score, SAMPLE_TARGET_POINTS);

    // A loaded game is paused, so storing it again must write the same game.
    start_at_menu();
    choose(device, "title.load");
    choose(device, "slot.quick");
    choose(device, "pause.store");
    choose(device, "2");
    quit_from_pause(device);
    Stored second = read_stored("2");
    assert_non_null(second.hash);
    assert_string_equal(second.hash, first.hash);
}

TEST(the_mouse_alone_moves_fires_stores_quits_and_loads)
{
    skip_unless_long();
    play_store_quit_and_load(DEVICE_MOUSE);
}

TEST(the_keyboard_alone_moves_fires_stores_quits_and_loads)
{
    play_store_quit_and_load(DEVICE_KEYS);
}

TEST(closing_the_terminal_saves_the_run)
{
    skip_unless_long();
    start_at_menu();
    choose(DEVICE_KEYS, "title.play");
    shoot_the_target(DEVICE_KEYS);
    assert_null(read_stored("auto-shooter").hash);
    window_kill(SIGHUP);
    assert_int_equal(read_stored("auto-shooter").score, SAMPLE_TARGET_POINTS);
}

// On a French keyboard the key in A's place types Q.
TEST(keys_go_by_position_under_another_layout)
{
    skip_unless_long();
    XDOTOOL("key", "shift"); // makes xdotool's keyboard the one whose layout is set
    assert_int_equal(RUN("setxkbmap", "fr").status, 0);
    start_at_menu();
    choose(DEVICE_KEYS, "title.play");
    shoot_the_target(DEVICE_KEYS);
    assert_contains(RUN("xkbcomp", getenv("DISPLAY"), "-").out, "French");
    assert_true(read_stored("quick-shooter").x < SAMPLE_HERO_X - 100);
}

TEST(the_program_plays_music_and_shots_through_the_audio_driver)
{
    const char *heard = formatted("%s/sound.raw", scratch_folder());
    RIG_OPEN_MENU();
    setenv("SDL_AUDIODRIVER", "disk", true);
    setenv("SDL_DISKAUDIOFILE", heard, true);
    window_start(ARGUMENTS("--pack", sample_pack()), "Sample");
    setenv("SDL_AUDIODRIVER", "dummy", true);
    choose(DEVICE_KEYS, "title.play");
    XDOTOOL("keydown", KEY_SPACE);
    for (Deadline deadline = deadline_start();
         loudest_tone(heard, SAMPLE_MUSIC_HERTZ) < 0.05F || loudest_tone(heard, SAMPLE_SHOT_HERTZ) < 0.05F;) {
        deadline_wait(deadline, "music and shots");
    }
}

TEST(a_content_error_shows_in_the_window_and_on_the_terminal)
{
    const char *mod = sample_mod("{'hero': {'life': 'lots'}}");
    RIG_OPEN("--mod", mod);
    window_start(ARGUMENTS("--pack", sample_pack(), "--mod", mod), "Starcrypt");
    for (Deadline deadline = deadline_start(); window_count_pixels(rig_ui()->colors.danger) < 50;) {
        deadline_wait(deadline, "the error's red marks");
    }
    XDOTOOL("key", "Escape");
    Outcome outcome = window_await_exit(1);
    assert_contains(outcome.err, "mod.json:1:");
    assert_contains(outcome.err, "must be a number");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WINDOW_TEST(the_mouse_alone_moves_fires_stores_quits_and_loads),
        WINDOW_TEST(the_keyboard_alone_moves_fires_stores_quits_and_loads),
        WINDOW_TEST(closing_the_terminal_saves_the_run),
        WINDOW_TEST(keys_go_by_position_under_another_layout),
        WINDOW_TEST(the_program_plays_music_and_shots_through_the_audio_driver),
        WINDOW_TEST(a_content_error_shows_in_the_window_and_on_the_terminal),
    };
    rig_isolate();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
