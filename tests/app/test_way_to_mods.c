// Tests that no mod keeps the player from the Mods menu, by being slow or by making the menus unreadable.
//
// Nothing here is timed. The rig's clock of work moves only when a test moves it.
#include "app/tripwire.h"
#include "support/tiny_font.h"

#include <stdlib.h>

static int32_t steps;
static double step_seconds, drawing_seconds;

static void charge_step(void)
{
    steps++;
    rig_add_work(step_seconds);
}

// Opens the title with a mod whose steps take this long.
static void open_slow_title(double seconds)
{
    rig_teardown(NULL);
    steps = 0;
    step_seconds = seconds;
    tripwire_on_step = charge_step;
    TRIPWIRE_OPEN("--mod", sample_mod(TRIPWIRE_MOD));
    rig_skip_pixels();
}

static void run_seconds(int32_t seconds)
{
    for (int32_t i = 0; i < 10 * seconds; i++) {
        frame_after(0.1);
    }
}

static bool demo_goes_on(void)
{
    int32_t before = steps;
    run_seconds(3);
    return steps > before;
}

static int32_t count_pixels(Rect box, Color color)
{
    int32_t count = 0;
    for (int32_t y = (int32_t)box.top; y < (int32_t)box.bottom; y += 2) {
        for (int32_t x = (int32_t)box.left; x < (int32_t)box.right; x += 2) {
            count += pixel_at(x, y) == color;
        }
    }
    return count;
}

// Letters are the only thing that changes sharply again and again across the middle of a button.
static void assert_readable(const char *key)
{
    Rect box = item_box(key);
    int32_t edges = 0;
    int32_t y = (int32_t)rect_centre(box).y;
    for (int32_t x = (int32_t)box.left + 8; x < (int32_t)box.right - 8; x++) {
        edges += abs((int32_t)(pixel_at(x, y) >> 16 & 0xff) - (int32_t)(pixel_at(x + 1, y) >> 16 & 0xff)) > 30;
    }
    assert_in_range(edges, 6, INT32_MAX);
}

TEST(the_title_takes_input_before_the_demo_begins)
{
    open_slow_title(0);
    choose_item(DEVICE_KEYS, "title.mods");
    assert_screen("mods");
    assert_int_equal(steps, 0);
    assert_true(demo_goes_on());
}

TEST(a_slow_demo_stops_after_a_few_frames)
{
    static const double costs[] = {0.04, 0.3, 15};
    static const int32_t most_frames[] = {12, 4, 2};
    for (int32_t i = 0; i < COUNT_OF(costs); i++) {
        open_slow_title(costs[i]);
        int32_t slow_frames = 0;
        for (int32_t frame = 0; frame < 80; frame++) {
            int32_t before = steps;
            frame_after(0.1);
            slow_frames += steps > before;
        }
        assert_false(demo_goes_on());
        assert_in_range(slow_frames, 2, most_frames[i]);
        assert_in_range(steps, 2, 3 * slow_frames); // the autopilot's trial steps count too
    }
}

TEST(a_demo_that_stalls_now_and_then_stops_too)
{
    open_slow_title(0);
    for (int32_t i = 0; i < 5; i++) {
        run_seconds(3);
        step_seconds = 0.4;
        run_frames(1);
        step_seconds = 0;
    }
    assert_false(demo_goes_on());
}

static void charge_drawing_of_demo(void)
{
    rig_add_work(rig_shows_demo() ? drawing_seconds : 0);
}

static void charge_all_drawing(void)
{
    rig_add_work(drawing_seconds);
}

TEST(a_demo_that_is_slow_to_draw_stops_and_leaves_the_backdrop)
{
    static const Rect around_hero = {0, 350, 640, 440};
    const Color dimmed_hero = 0x009900ff;
    TRIPWIRE_OPEN("--seed", "1");
    skip_steps(30);
    assert_int_not_equal(count_pixels(around_hero, dimmed_hero), 0);
    Color backdrop = pixel_at(5, 5);
    drawing_seconds = 0.2;
    rig_on_work_clock(charge_drawing_of_demo);
    for (int32_t i = 0; i < 5; i++) {
        skip_steps(3 * STEPS_PER_SECOND);
    }
    assert_int_equal(count_pixels(around_hero, dimmed_hero), 0);
    assert_int_equal(pixel_at(5, 5), backdrop);
}

// Each bullet fills the window. The yellow one comes last, so it is what shows if all are drawn.
static Color pixel_under_pile(int32_t red_count, bool is_played)
{
    const char *mod = sample_mod(formatted(
        "{'sprites': {'red.png': {'width': 2000, 'height': 2000}, 'yellow.png': {'width': 2000, 'height': 2000}},"
        " 'enemyWeapons': {'red': {'sprite': 'red.png', 'speed': 0.1, 'intensity': 20, 'hitBox': {'width': 1, "
        "'height': 1}, 'count': %d},"
        "                  'yellow': {'sprite': 'yellow.png', 'speed': 0.1, 'intensity': 20, 'hitBox': {'width': 1, "
        "'height': 1}}},"
        " 'enemies': {'bystander': {'weapons': [{'weapon': 'red'}, {'weapon': 'yellow'}]}}}",
        red_count));
    write_flat_image(mod, "images/red.png", 4, 4, 0xff0000ff);
    write_flat_image(mod, "images/yellow.png", 4, 4, 0xffff00ff);
    RIG_OPEN("--size", "160x120", "--mod", mod);
    if (is_played) {
        RIG_OPEN("--size", "160x120", "--mod", mod, "--wave", "1");
    }
    skip_steps(45);
    return is_played ? pixel_at(40, 60) : pixel_at(2, 2);
}

TEST(the_demo_draws_only_so_many_huge_sprites)
{
    assert_int_equal(pixel_under_pile(10, false), 0x999900ff);
    assert_int_equal(pixel_under_pile(1000, false), 0x990000ff);
}

TEST(a_game_draws_more_of_them_but_not_all_and_can_be_paused)
{
    assert_int_equal(pixel_under_pile(60, true), 0xffff00ff);
    assert_int_equal(pixel_under_pile(1000, true), 0xff0000ff);
    tap_key(SDL_SCANCODE_ESCAPE);
    assert_readable("pause.leave");
}

TEST(the_demo_is_not_blamed_for_a_computer_that_is_slow_without_it)
{
    open_slow_title(0);
    drawing_seconds = 0.1;
    rig_on_work_clock(charge_all_drawing);
    run_seconds(30);
    assert_true(rig_shows_demo());
}

TEST(one_slow_frame_does_not_stop_the_demo_and_is_forgiven)
{
    static const double costs[] = {0.5, 3600, 3600};
    open_slow_title(0);
    run_seconds(1);
    for (int32_t i = 0; i < COUNT_OF(costs); i++) {
        step_seconds = costs[i];
        run_frames(1);
        step_seconds = 0;
        assert_int_equal(rig_shows_demo(), costs[i] < 1);
        assert_true(demo_goes_on());
        skip_steps(61 * STEPS_PER_SECOND);
    }
}

TEST(a_stopped_demo_stays_stopped_until_the_content_changes)
{
    open_slow_title(15);
    run_seconds(5);
    step_seconds = 0;
    choose_item(DEVICE_MOUSE, "title.play");
    tap_key(SDL_SCANCODE_ESCAPE);
    choose_item(DEVICE_MOUSE, "pause.leave");
    assert_false(demo_goes_on());
    install_mod("other", "{}");
    switch_mod_from_title("other");
    assert_true(demo_goes_on());
}

TEST(a_game_with_slow_steps_reads_input_after_each_of_them)
{
    open_slow_title(0.09);
    choose_item(DEVICE_MOUSE, "title.play");
    steps = 0;
    frame_after(0.1);
    assert_int_equal(steps, 1);
    tap_key(SDL_SCANCODE_ESCAPE);
    choose_item(DEVICE_KEYS, "pause.leave");
    choose_item(DEVICE_KEYS, "title.mods");
    assert_int_equal(steps, 1);
}

TEST(a_request_to_quit_waits_for_no_step)
{
    open_slow_title(0);
    choose_item(DEVICE_MOUSE, "title.play");
    steps = 0;
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    frame_after(0.1);
    assert_false(rig_is_running());
    assert_int_equal(steps, 0);
}

TEST(a_fast_replay_with_slow_steps_reads_input_after_each_of_them)
{
    const char *replay = formatted("%s/run.json", scratch_folder());
    tripwire_on_step = charge_step;
    step_seconds = 0;
    TRIPWIRE_OPEN("--mod", sample_mod(TRIPWIRE_MOD), "--wave", "1", "--record", replay);
    skip_steps(200);
    TRIPWIRE_OPEN("--replay", replay);
    for (int32_t i = 0; i < 3; i++) {
        tap_key(SDL_SCANCODE_UP);
    }
    steps = 0;
    run_frames(1);
    assert_int_equal(steps, 8);
    step_seconds = 0.09;
    frame_after(0.1);
    assert_int_equal(steps, 9);
}

TEST(a_rewind_of_slow_steps_keeps_its_pace_and_plays_few_steps_in_a_frame)
{
    open_slow_title(0.3);
    TRIPWIRE_OPEN("--mod", sample_mod(TRIPWIRE_MOD), "--wave", "1", "--invulnerable");
    rig_skip_pixels();
    skip_steps(200);
    int32_t from = rig_world()->state->step;
    push_key(SDL_SCANCODE_Z, true);
    for (int32_t i = 0; i < 60; i++) {
        steps = 0;
        run_frames(1);
        assert_in_range(steps, 0, 1);
    }
    assert_in_range(from - rig_world()->state->step, 90, 120);
}

TEST(a_seek_among_slow_steps_takes_several_frames_and_taking_over_plays_none_again)
{
    const char *replay = formatted("%s/run.json", scratch_folder());
    open_slow_title(0.3);
    TRIPWIRE_OPEN("--mod", sample_mod(TRIPWIRE_MOD), "--wave", "1", "--invulnerable", "--record", replay);
    skip_steps(400);
    TRIPWIRE_OPEN("--replay", replay);
    rig_skip_pixels();
    run_frames(5);
    const Playback *playback = &rig_session()->watched->playback;
    int64_t goal = playback->position + 5 * STEPS_PER_SECOND;
    steps = 0;
    tap_key(SDL_SCANCODE_RIGHT);
    tap_key(SDL_SCANCODE_SPACE);
    assert_int_equal(rig_session()->state, SESSION_WATCHING_PAUSED);
    assert_int_equal(steps, 2);
    run_frames(400);
    assert_int_equal(playback->position, goal);
    tap_key(SDL_SCANCODE_LEFT);
    run_frames(400);
    assert_int_equal(playback->position, goal - 1);
    steps = 0;
    tap_key(SDL_SCANCODE_T);
    assert_true(session_has_run(rig_session()));
    assert_in_range(steps, 0, 1);
}

TEST(no_colours_words_or_hud_hide_the_mods_menu)
{
    static const char *const mods[] = {
        "{'game': {'colors': {'text': '#00000000', 'dim': '#00000000', 'panel': '#00000000', 'accent': '#00000000'}}}",
        "{'game': {'colors': {'text': '#406080', 'dim': '#406080', 'panel': '#406080', 'accent': '#406080'}}}",
        "{'strings': {'title.mods': '', 'mods.state': ' ', 'option.on': '\\u00a0', 'menu.back': null}}",
        "{'screens': {'mainScreen': {'view': {'width': 16, 'height': 16}}}}",
        "{'screens': {'mainScreen': {'view': {'left': 1000000, 'top': -1000000, 'width': 16, 'height': 1000000}}}}",
        "{'screens': {'mainScreen': {'view': {'width': 1000000, 'height': 1000000}}}}",
        "{'screens': {'mainScreen': null}}",
    };
    install_mod("a", "{}");
    RIG_OPEN_MENU();
    switch_mod_from_title("a");
    for (int32_t i = 0; i < COUNT_OF(mods); i++) {
        rig_close();
        install_mod("a", mods[i]);
        RIG_OPEN_MENU();
        assert_int_equal(rig_content()->mod_count, 1);
        take_picture(formatted("hidden-%d", i));
        assert_readable("title.mods");
        choose_item(DEVICE_MOUSE, "title.mods");
        choose_item(DEVICE_MOUSE, "a");
        assert_readable("mods.state");
    }
}

// Returns whether the menus are drawn in a mod's font, which has the letters of "Mods" and these settings.
static bool menus_use_font(TinyFont font, const char *settings)
{
    const char *mod = sample_mod(formatted("{'game': {'fonts': 'a.ttf'}, 'fonts': {'a.ttf': {%s}}}", settings));
    font.letters = "Mods";
    tiny_font_write(mod, "a.ttf", &font, 1);
    RIG_OPEN("--mod", mod);
    bool is_used = rig_ui()->font != font_plain(rig_ui()->font);
    if (!is_used) {
        assert_readable("title.mods");
    }
    return is_used;
}

TEST(the_menus_use_a_mods_font_only_if_they_can_be_read_in_it)
{
    assert_true(menus_use_font((TinyFont){0}, ""));
    assert_true(menus_use_font((TinyFont){.dots = 8}, ""));
    assert_false(menus_use_font((TinyFont){0}, "'pixelSize': 128"));
    assert_false(menus_use_font((TinyFont){0}, "'pixelSize': 3"));
    assert_false(menus_use_font((TinyFont){.height = 40}, ""));
    assert_false(menus_use_font((TinyFont){.advance = 9000}, ""));
}

TEST(the_plain_font_still_takes_the_letters_that_it_lacks_from_the_mod)
{
    const char *mod = sample_mod("{'game': {'fonts': 'a.ttf'}, 'fonts': {'a.ttf': {'pixelSize': 128}},"
                                 " 'strings': {'title.mods': '日本'}}");
    WRITE_FONT(mod, "a.ttf", .letters = "日本");
    RIG_OPEN("--mod", mod);
    TextInk ink = font_ink(rig_ui()->font, "日本", (TextStyle){.size = 20});
    assert_int_equal(ink.letters, 2);
    assert_float_equal(ink.height, 15, 0.1);
}

TEST(the_way_to_a_mod_is_not_shown_in_boxes_or_invisible_letters)
{
    install_mod("a", "{'strings': {'title.mods': '日本', 'mods.state': '\\ufe0f', 'option.on': '\\u3164'}}");
    RIG_OPEN_MENU();
    choose_item(DEVICE_KEYS, "title.mods");
    choose_item(DEVICE_KEYS, "a");
    choose_item(DEVICE_KEYS, "mods.state");
    assert_string_equal(screens_menu(app).items[0].label, "mods.state");
    assert_string_equal(screens_menu(app).items[0].value, "option.on");
    RIG_OPEN_MENU();
    Menu title = screens_menu(app);
    assert_string_equal(title.items[title.item_count - 3].label, "title.mods");
}

TEST(a_mod_keeps_its_own_readable_colours)
{
    RIG_OPEN("--mod", sample_mod("{'game': {'colors': {'text': '#201000', 'dim': '#604020', 'panel': '#f0e0c0'}}}"));
    choose_item(DEVICE_KEYS, "title.mods");
    assert_int_not_equal(count_pixels((Rect){100, 200, 200, 280}, 0xf0e0c0ff), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(the_title_takes_input_before_the_demo_begins),
        RIG_TEST(a_slow_demo_stops_after_a_few_frames),
        RIG_TEST(a_demo_that_stalls_now_and_then_stops_too),
        RIG_TEST(a_demo_that_is_slow_to_draw_stops_and_leaves_the_backdrop),
        RIG_TEST(the_demo_draws_only_so_many_huge_sprites),
        RIG_TEST(a_game_draws_more_of_them_but_not_all_and_can_be_paused),
        RIG_TEST(the_demo_is_not_blamed_for_a_computer_that_is_slow_without_it),
        RIG_TEST(one_slow_frame_does_not_stop_the_demo_and_is_forgiven),
        RIG_TEST(a_stopped_demo_stays_stopped_until_the_content_changes),
        RIG_TEST(a_game_with_slow_steps_reads_input_after_each_of_them),
        RIG_TEST(a_request_to_quit_waits_for_no_step),
        RIG_TEST(a_fast_replay_with_slow_steps_reads_input_after_each_of_them),
        RIG_TEST(a_rewind_of_slow_steps_keeps_its_pace_and_plays_few_steps_in_a_frame),
        RIG_TEST(a_seek_among_slow_steps_takes_several_frames_and_taking_over_plays_none_again),
        RIG_TEST(no_colours_words_or_hud_hide_the_mods_menu),
        RIG_TEST(the_menus_use_a_mods_font_only_if_they_can_be_read_in_it),
        RIG_TEST(the_plain_font_still_takes_the_letters_that_it_lacks_from_the_mod),
        RIG_TEST(the_way_to_a_mod_is_not_shown_in_boxes_or_invisible_letters),
        RIG_TEST(a_mod_keeps_its_own_readable_colours),
    };
    rig_isolate();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
