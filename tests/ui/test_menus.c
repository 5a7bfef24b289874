// Tests the menus and the buttons of the HUD.
#include "app/rig.h"
#include "kit/health.h"
#include "modes/shooter/shooter.h"
#include "ui/inspection.h"
#include "ui/readouts.h"
#include "world/state.h"
#include "world/tags.h"

static const Vec2 in_field = {320, 300};

#define assert_wave(expected) assert_string_equal(shooter_wave(rig_world())->id, expected)

static int32_t steps_played(void)
{
    return rig_world()->state->step;
}

static float hero_life(void)
{
    const Health *health = component_get(rig_world(), player_hero(rig_world(), 0), &health_component);
    return health->now.life;
}

TEST(a_hud_button_ignores_a_press_that_began_in_the_field)
{
    RIG_OPEN("--wave", "1");
    for (Device device = DEVICE_MOUSE; device <= DEVICE_TOUCH; device++) {
        push_pointer(device, DEVICE_EVENT_PRESS, in_field);
        push_pointer(device, DEVICE_EVENT_POINT, button_point(BUTTON_PAUSE));
        run_frames(2);
        assert_true(is_firing());
        push_pointer(device, DEVICE_EVENT_RELEASE, button_point(BUTTON_PAUSE));
        run_frames(1);
        assert_screen("play");
        assert_false(is_firing());
    }
}

TEST(a_press_on_a_hud_button_does_not_fire_and_can_be_taken_back)
{
    RIG_OPEN("--wave", "1");
    for (Device device = DEVICE_MOUSE; device <= DEVICE_TOUCH; device++) {
        push_pointer(device, DEVICE_EVENT_PRESS, button_point(BUTTON_PAUSE));
        run_frames(1);
        assert_false(is_firing());
        push_pointer(device, DEVICE_EVENT_RELEASE, in_field);
        run_frames(1);
        assert_screen("play");
    }
}

TEST(a_second_finger_presses_a_button_while_the_first_steers)
{
    RIG_OPEN("--wave", "1");
    push_finger(2, DEVICE_EVENT_PRESS, in_field);
    tap_at(DEVICE_TOUCH, button_point(BUTTON_STORE));
    assert_string_equal(shown_notice(), "Game stored");
    assert_true(is_firing());
}

TEST(escape_pauses_and_resumes)
{
    RIG_OPEN("--wave", "1");
    int32_t before = steps_played();
    tap_key(SDL_SCANCODE_ESCAPE);
    run_frames(5);
    assert_screen("pause");
    assert_int_equal(steps_played(), before);
    tap_key(SDL_SCANCODE_ESCAPE);
    assert_int_equal(steps_played(), before + 1);
}

TEST(reset_asks_first)
{
    RIG_OPEN("--wave", "1");
    run_frames(10);
    uint64_t before = state_hash(rig_world());
    tap_at(DEVICE_MOUSE, button_point(BUTTON_RESET));
    choose_item(DEVICE_MOUSE, "ask.no");
    assert_screen("pause");
    assert_int_equal(state_hash(rig_world()), before);

    choose_item(DEVICE_MOUSE, "pause.reset");
    choose_item(DEVICE_MOUSE, "ask.resetYes");
    assert_screen("play");
    assert_int_equal(steps_played(), 1);
}

TEST(load_asks_first_and_starts_paused)
{
    RIG_OPEN("--wave", "1");
    uint64_t stored = state_hash(rig_world());
    tap_key(SDL_SCANCODE_F5);
    tap_key(SDL_SCANCODE_F9);
    assert_screen("question");
    tap_key(SDL_SCANCODE_N);
    assert_int_not_equal(state_hash(rig_world()), stored);

    tap_at(DEVICE_MOUSE, button_point(BUTTON_LOAD));
    tap_key(SDL_SCANCODE_Y);
    run_frames(3);
    assert_screen("pause");
    assert_int_equal(state_hash(rig_world()), stored);

    RIG_OPEN("--load", "quick-shooter");
    assert_screen("pause");
    assert_int_equal(state_hash(rig_world()), stored);
}

TEST(a_double_press_on_reset_keeps_the_game)
{
    RIG_OPEN("--wave", "1");
    run_frames(5);
    tap_key(SDL_SCANCODE_ESCAPE);
    uint64_t paused = state_hash(rig_world());
    choose_item(DEVICE_KEYS, "pause.reset");
    tap_command(DEVICE_KEYS, COMMAND_CONFIRM);
    assert_screen("pause");
    assert_int_equal(state_hash(rig_world()), paused);
}

TEST(load_with_nothing_stored_says_so)
{
    RIG_OPEN_MENU();
    assert_false(has_item("title.continue"));
    choose_item(DEVICE_KEYS, "title.load");
    assert_contains(screens_menu(app).text, "No game has been stored");
    choose_item(DEVICE_KEYS, "menu.back");
    choose_item(DEVICE_KEYS, "title.play");
    tap_key(SDL_SCANCODE_F9);
    assert_screen("play");
    assert_contains(shown_notice(), "no quick save");
}

TEST(a_failed_store_is_shown_to_the_player)
{
    RIG_OPEN("--wave", "1");
    rig_records()->folder = formatted("%s/saves", write_text(scratch_folder(), "a-file", ""));
    tap_key(SDL_SCANCODE_F5);
    assert_contains(shown_notice(), "not stored");
    assert_true(is_notice_bad());
    assert_screen("play");
}

TEST(a_damaged_save_file_is_mentioned_at_the_start)
{
    write_text(rig_save_folder(), "save.json", "{\"version\": 1, \"pa");
    RIG_OPEN_MENU();
    assert_screen("title");
    assert_string_not_equal(shown_notice(), "");
}

TEST(r_restarts_only_after_the_end)
{
    RIG_OPEN("--wave", "8");
    tap_key(SDL_SCANCODE_R);
    assert_int_equal(steps_played(), 2);
    run_until_screen("end");
    assert_string_equal(screens_menu(app).title, "Game over");
    tap_key(SDL_SCANCODE_R);
    assert_screen("play");
    assert_int_equal(steps_played(), 1);
}

TEST(clearing_the_last_wave_shows_the_victory_and_the_score)
{
    RIG_OPEN("--wave", "9");
    push_key(SDL_SCANCODE_SPACE, true);
    run_until_screen("end");
    Menu menu = screens_menu(app);
    assert_string_equal(menu.title, "Victory");
    assert_string_equal(shown_fact("stat.practiceScore"), "100");
    assert_false(has_item("end.retry"));
    tap_key(SDL_SCANCODE_F5);
    assert_contains(shown_notice(), "can't be stored");
    choose_item(DEVICE_KEYS, "pause.leave");
    assert_screen("title");
}

TEST(a_lost_wave_can_be_tried_again_as_it_began)
{
    RIG_OPEN("--wave", "7");
    run_frames(5);
    tap_key(SDL_SCANCODE_RIGHTBRACKET);
    run_frames(1);
    float life = hero_life();
    int32_t ships = enemies_count(rig_world());
    for (int32_t attempt = 1; attempt <= 2; attempt++) {
        run_until_screen("end");
        choose_item(DEVICE_PAD, "end.retry");
        assert_screen("play");
        assert_wave("8");
        assert_float_equal(hero_life(), life, 0);
        assert_int_equal(enemies_count(rig_world()), ships);
        assert_int_equal(shooter_state(rig_world())->tally.retries, attempt);
    }
}

TEST(practice_works_by_key_by_hud_button_and_by_menu)
{
    static const struct {
        SDL_Scancode key;
        ButtonAction button;
        const char *item, *wave;
    } controls[] = {
        {SDL_SCANCODE_RIGHTBRACKET, BUTTON_NEXT_WAVE, "practice.nextWave", "2"},
        {SDL_SCANCODE_PAGEUP, BUTTON_FORWARD_WAVES, "practice.forwardWaves", "7"},
        {SDL_SCANCODE_LEFTBRACKET, BUTTON_PREVIOUS_WAVE, "practice.previousWave", "6"},
        {SDL_SCANCODE_PAGEDOWN, BUTTON_BACK_WAVES, "practice.backWaves", "1"},
        {SDL_SCANCODE_EQUALS, BUTTON_EXTRA_LIFE, "practice.extraLife", "1"},
    };
    static const Device devices[] = {DEVICE_KEYS, DEVICE_MOUSE, DEVICE_PAD};
    for (int32_t d = 0; d < COUNT_OF(devices); d++) {
        RIG_OPEN("--wave", "1");
        for (int32_t i = 0; i < COUNT_OF(controls); i++) {
            if (devices[d] == DEVICE_KEYS) {
                tap_key(controls[i].key);
            } else if (devices[d] == DEVICE_MOUSE) {
                tap_at(DEVICE_MOUSE, button_point(controls[i].button));
            } else {
                tap_pad_button(SDL_CONTROLLER_BUTTON_START);
                choose_item(DEVICE_PAD, "pause.practice");
                choose_item(DEVICE_PAD, controls[i].item);
            }
            run_frames(2);
            assert_wave(controls[i].wave);
        }
        assert_float_equal(hero_life(), SAMPLE_HERO_LIFE + 1, 0);
        assert_true(rig_world()->state->practice);
    }
}

TEST(a_stick_moves_through_a_menu_one_item_for_each_push)
{
    RIG_OPEN_MENU();
    push_axis(SDL_CONTROLLER_AXIS_LEFTY, 0.8F);
    push_axis(SDL_CONTROLLER_AXIS_LEFTY, 1);
    push_axis(SDL_CONTROLLER_AXIS_LEFTY, 0);
    run_frames(1);
    assert_int_equal(screens_top(app)->menu.focus, 1);
}

TEST(the_menu_chooses_the_difficulty_in_its_order)
{
    RIG_OPEN("--mod", sample_mod("{'game': {'difficulty': 'tame', 'difficulties':"
                                 "  {'tame': {'order': 1}, 'wild': {'order': 2}, 'brutal': {'order': 3}}}}"));
    choose_item(DEVICE_KEYS, "title.play");
    assert_string_equal(item_shown("start.difficulty").value, "tame");
    choose_item(DEVICE_KEYS, "start.difficulty");
    assert_string_equal(item_shown("start.difficulty").value, "wild");
    tap_key(SDL_SCANCODE_LEFT);
    tap_key(SDL_SCANCODE_LEFT);
    choose_item(DEVICE_KEYS, "mode.shooter");
    assert_string_equal(difficulty_get(rig_content(), rig_world()->state->difficulty)->id, "brutal");
}

TEST(readouts_are_filled_in_and_other_braces_kept)
{
    RIG_OPEN("--wave", "2");
    assert_string_equal(readouts_fill_in(rig_ui(), "{wave}/{waves} {life} {score} {time} {odd} {", rig_world()),
                        "2/9 3 0 0:00 {odd} {");
}

TEST(the_problem_page_tries_again_once_the_file_is_fixed)
{
    const char *mod = sample_mod("{'hero': {'life': 'lots'}}");
    RIG_OPEN("--mod", mod);
    tap_key(SDL_SCANCODE_R);
    assert_screen("problems");
    assert_int_equal(rig_exit_status(), EXIT_BAD_INPUT);
    write_text(mod, "content/mod.json", "{}");
    tap_key(SDL_SCANCODE_R);
    assert_screen("title");
    assert_int_equal(rig_exit_status(), 0);
}

TEST(the_problem_page_fills_an_upright_window_and_has_its_buttons_below)
{
    rig_open(
        ARGUMENTS("--pack", sample_pack(), "--mod", sample_mod("{'hero': {'life': 'lots'}}"), "--size", "390x844"));
    assert_screen("problems");
    assert_true(canvas_scale(rig_ui()->canvas) > 0.8F);
    Rect quit = item_box("Quit (Esc)");
    assert_true(quit.top > 600);
    assert_true(quit.bottom <= 844);
    assert_true(rect_size(quit).y >= 30);
}

TEST(the_problem_page_is_in_the_players_language_and_can_start_without_a_broken_mod)
{
    RIG_OPEN_MENU();
    choose_item(DEVICE_KEYS, "title.options");
    choose_item(DEVICE_KEYS, "option.language");
    RIG_OPEN("--mod", sample_mod("{'hero': {'life': 'lots', 'speed': 'fast'}}"));
    assert_non_null(drawing_find_text(drawing_now(), "Игра не запускается"));
    assert_non_null(drawing_find_text(drawing_now(), "\"life\" must be"));
    choose_item(DEVICE_TOUCH, "Ошибка");
    assert_null(drawing_find_text(drawing_now(), "\"life\" must be"));
    choose_item(DEVICE_TOUCH, "Запустить без модов");
    assert_screen("title");
}

TEST(the_problem_page_leads_from_a_damaged_replay_to_the_main_menu)
{
    RIG_OPEN("--replay", write_text(scratch_folder(), "replay.json", "{"));
    choose_item(DEVICE_PAD, "Open the main menu");
    assert_screen("title");
}

TEST(the_problem_page_is_translated_even_when_the_pack_does_not_load)
{
    const char *pack = scratch_folder();
    write_text(pack, "content/game.json", "{");
    rig_open(ARGUMENTS("--pack", pack, "--language", "ru"));
    assert_non_null(drawing_find_text(drawing_now(), "В файле игры есть ошибка"));
    assert_true(has_item("Повторить (R)"));
    assert_false(has_item("Запустить без модов"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_hud_button_ignores_a_press_that_began_in_the_field),
        RIG_TEST(a_press_on_a_hud_button_does_not_fire_and_can_be_taken_back),
        RIG_TEST(a_second_finger_presses_a_button_while_the_first_steers),
        RIG_TEST(escape_pauses_and_resumes),
        RIG_TEST(reset_asks_first),
        RIG_TEST(load_asks_first_and_starts_paused),
        RIG_TEST(a_double_press_on_reset_keeps_the_game),
        RIG_TEST(load_with_nothing_stored_says_so),
        RIG_TEST(a_failed_store_is_shown_to_the_player),
        RIG_TEST(a_damaged_save_file_is_mentioned_at_the_start),
        RIG_TEST(r_restarts_only_after_the_end),
        RIG_TEST(clearing_the_last_wave_shows_the_victory_and_the_score),
        RIG_TEST(a_lost_wave_can_be_tried_again_as_it_began),
        RIG_TEST(practice_works_by_key_by_hud_button_and_by_menu),
        RIG_TEST(a_stick_moves_through_a_menu_one_item_for_each_push),
        RIG_TEST(the_menu_chooses_the_difficulty_in_its_order),
        RIG_TEST(readouts_are_filled_in_and_other_braces_kept),
        RIG_TEST(the_problem_page_tries_again_once_the_file_is_fixed),
        RIG_TEST(the_problem_page_fills_an_upright_window_and_has_its_buttons_below),
        RIG_TEST(the_problem_page_is_in_the_players_language_and_can_start_without_a_broken_mod),
        RIG_TEST(the_problem_page_leads_from_a_damaged_replay_to_the_main_menu),
        RIG_TEST(the_problem_page_is_translated_even_when_the_pack_does_not_load),
    };
    rig_isolate();
    rig_skip_pixels_unless_long();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
