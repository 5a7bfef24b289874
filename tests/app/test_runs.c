// Tests the menus, keys and notices through which a player keeps runs. The rules behind them are tested in
// tests/session/.
#include "app/loading.h"
#include "app/play.h"
#include "app/rig.h"
#include "app/settings.h"
#include "base/file.h"
#include "modes/dungeon/dungeon.h"
#include "modes/scene/scenes.h"
#include "support/packs.h"
#include "support/play.h"

#include <string.h>

#define OPEN_BUILT_IN(...) \
    (rig_open(ARGUMENTS("--size", "640x480", "--language", "en", __VA_ARGS__)), rig_skip_pixels())

static void choose(const char *key)
{
    choose_item(DEVICE_KEYS, key);
}

static void leave(void)
{
    session_pause(rig_session());
    choose("pause.leave");
}

// Plays a little, so that the run is not empty. Its replay does not verify after this.
static void score(int32_t points)
{
    skip_steps(3);
    player_add_score(rig_game()->world, 0, points);
}

static void start_dungeon(void)
{
    choose("title.play");
    choose("mode.dungeon");
    choose(formatted("%s", dungeon_get(rig_content(), content_find(rig_content(), &dungeon_table, "standard"))->title));
}

static void die(void)
{
    health_kill(rig_game()->world, component_get(rig_world(), player_hero(rig_world(), 0), &health_component),
                NO_OBJECT);
    skip_steps(300);
    assert_screen("end");
}

static int64_t continued_score(void)
{
    RIG_OPEN_MENU();
    choose("title.continue");
    return players_score(rig_world());
}

TEST(a_rewind_says_that_the_score_now_counts_as_practice)
{
    RIG_OPEN("--wave", "1");
    skip_steps(20);
    push_key(SDL_SCANCODE_Z, true);
    run_frames(1);
    assert_contains(shown_notice(), "counts as practice");
}

TEST(choosing_a_game_under_way_offers_to_continue_and_a_new_one_keeps_it_under_load)
{
    RIG_OPEN("--wave", "1");
    score(11);
    leave();
    choose("title.play");
    assert_screen("underWay");
    assert_string_equal(shown_fact("list.score"), "11");
    choose("title.continue");
    assert_int_equal(players_score(rig_world()), 11);
    for (int32_t points = 12; points <= 13; points++) {
        leave();
        choose("title.play");
        choose("underWay.anew");
        score(points);
        tap_key(SDL_SCANCODE_ESCAPE);
        assert_contains(shown_notice(), "kept under Load");
    }
    leave();
    choose("title.load");
    Menu menu = screens_menu(app);
    assert_string_equal(formatted("%s %s %s", menu.items[0].cells[3], menu.items[1].cells[3], menu.items[2].cells[3]),
                        "13 12 11");
    choose("slot.earlier");
    assert_int_equal(players_score(rig_world()), 12);
}

TEST(each_game_has_its_own_quick_save_and_load_shows_titles)
{
    OPEN_BUILT_IN("--scene", "gate");
    score(5);
    tap_key(SDL_SCANCODE_F5);
    leave();
    start_dungeon();
    tap_key(SDL_SCANCODE_F9);
    assert_contains(shown_notice(), "no quick save");
    score(6);
    tap_key(SDL_SCANCODE_F5);
    session_pause(rig_session());
    choose("pause.load");
    assert_int_equal(slots_find(&rig_records()->saves, "quick-scene-gate")->summary.score, 5);
    assert_int_equal(slots_find(&rig_records()->saves, "quick-dungeon-standard")->summary.score, 6);
    Menu menu = screens_menu(app);
    assert_string_equal(menu.items[0].cells[2], "Floor 1");
    assert_string_equal(menu.items[2].cells[2],
                        scene_get(rig_content(), content_find(rig_content(), &scene_table, "gate"))->title);
}

TEST(a_save_is_deleted_after_a_question_and_continue_takes_a_manual_one)
{
    RIG_OPEN("--wave", "1");
    score(7);
    play_store(app, "3");
    score(1);
    leave();
    choose("title.load");
    choose("delete.title");
    for (int32_t agrees = 0; agrees < 2; agrees++) {
        assert_int_equal(rig_records()->saves.count, 2);
        choose("slot.auto");
        assert_contains(screens_menu(app).text, "Autosave");
        choose(agrees ? "ask.deleteYes" : "ask.no");
    }
    assert_false(has_item("slot.auto"));
    assert_int_equal(continued_score(), 7);
}

TEST(a_long_list_of_saves_has_pages_and_the_last_goes_with_its_saves)
{
    RIG_OPEN("--wave", "1");
    session_pause(rig_session());
    for (int32_t i = 0; rig_records()->saves.count < 11; i++) {
        session_store(rig_session(), formatted("slot%d", i));
        records_refresh(rig_records());
    }
    choose("pause.load");
    choose("delete.title");
    const char *const pages[] = {"2 / 2", "1 / 2", "2 / 2"};
    focus_item(DEVICE_KEYS, "");
    for (int32_t i = 0; i < COUNT_OF(pages); i++) {
        tap_key(SDL_SCANCODE_LEFT); // the focus stays on this item, although the pages differ in length
        assert_string_equal(item_shown("").value, pages[i]);
    }
    choose(formatted("%s", screens_menu(app).items[0].label));
    choose("ask.deleteYes");
    assert_false(has_item(""));
    assert_int_equal(screens_menu(app).item_count, 10 + 1); // the saves, and Back
}

TEST(the_menus_show_modded_saves_and_scores_apart)
{
    RIG_OPEN("--wave", "1");
    score(1);
    RIG_OPEN("--mod", sample_mod("{'hero': {'speed': 9}}"), "--wave", "1");
    score(1000);
    RIG_OPEN_MENU();
    choose("title.load");
    assert_contains(item_shown("slot.auto").cells[1], "Mods");
    choose("menu.back");
    choose("title.history");
    assert_string_equal(item_shown("1").cells[3], "1");
    assert_false(has_item("2"));
    choose(formatted("%s", screens_menu(app).items[1].label));
    assert_string_equal(item_shown("1").cells[3], "1000");
}

TEST(a_dungeon_is_retried_from_the_end_screen_or_after_a_question_and_shows_a_new_clock)
{
    OPEN_BUILT_IN("--seed", "1");
    start_dungeon();
    skip_steps(125);
    die();
    assert_string_equal(shown_fact("stat.time"), "0:02");
    choose("dungeonEnd.retry");
    skip_steps(70);
    tap_key(SDL_SCANCODE_ESCAPE);
    assert_string_equal(shown_fact("stat.time"), "0:01");
    choose("dungeonEnd.retry");
    choose("ask.retrySeedYes");
    tap_key(SDL_SCANCODE_ESCAPE);
    assert_string_equal(shown_fact("stat.time"), "0:00");
}

TEST(help_from_the_command_line_leaves_a_loaded_run_its_autosave)
{
    RIG_OPEN("--wave", "1");
    score(1);
    const char *script = write_text(scratch_folder(), "input.json", "[]");
    const char *const helps[] = {"--invulnerable", "--autopilot", formatted("--input=%s", script)};
    for (int32_t i = 0; i < COUNT_OF(helps); i++) {
        RIG_OPEN("--load", "auto-shooter", helps[i]);
        screens_close_menus(app);
        score(50);
        assert_true(rig_world()->state->practice);
    }
    assert_int_equal(continued_score(), 1);
}

TEST(after_a_take_over_reset_is_a_real_run_whose_waves_are_recorded)
{
    const char *replay = formatted("%s/run.json", scratch_folder());
    RUN("starcrypt-sim", "run", "--pack", sample_pack(), "--steps", "5", "--record", replay);
    RIG_OPEN("--replay", replay);
    session_take_over(rig_session(), REWIND_STEPS);
    play_act(app, BUTTON_RESET);
    choose("ask.resetYes");
    assert_false(rig_world()->state->practice);
    assert_false(rig_session()->has_recorded_content);
    play_act(app, BUTTON_NEXT_WAVE);
    run_frames(2);
    RIG_OPEN_MENU();
    assert_int_equal(rig_records()->reached, 1);
}

TEST(frames_go_on_while_a_save_is_being_written)
{
    RIG_OPEN("--wave", "1");
    tap_key(SDL_SCANCODE_F5);
    app_clear_notice(app);
    int32_t saved_at = rig_world()->state->step;

    // The write cannot end while this test holds the store's lock.
    int lock = file_lock(formatted("%s/save.json.lock", rig_records()->folder));
    push_key(SDL_SCANCODE_F5, true);
    for (int32_t i = 0; i < 5; i++) {
        frame_while_saving();
    }
    bool has_gone_on = rig_world()->state->step >= saved_at + 4 && !shown_notice()[0];
    file_unlock(lock);
    assert_true(has_gone_on);
    run_frames(1);
    assert_string_equal(shown_notice(), "Game stored");
    assert_int_equal(play_keep(records_load(rig_records(), "quick-shooter", NULL))->world->state->step, saved_at);
}

TEST(a_stale_copy_changes_only_the_options_that_it_changed)
{
    RIG_OPEN_MENU();
    write_text(rig_records()->folder, "save.json",
               quoted("{'version': 2, 'packs': {'sample': {'options': {'music': 0.25, 'sounds': 0.5,"
                      " 'bindings': {'shooter': {'fire': {'keys': ['X']}}}}}}}"));
    rig_settings()->sounds = 0.75F;
    rig_settings()->autofire = true;
    settings_changed(app);
    RIG_OPEN_MENU();
    assert_true(rig_settings()->music == 0.25F);
    assert_true(rig_settings()->sounds == 0.75F);
    assert_true(rig_settings()->autofire);
    assert_contains(read_text(saved_store(rig_save_folder())), "\"X\"");
}

TEST(the_second_tap_of_a_double_tap_does_not_act_on_the_next_menu)
{
    RIG_OPEN("--wave", "1");
    tap_key(SDL_SCANCODE_ESCAPE);
    Vec2 point = item_point("pause.store");
    tap_at(DEVICE_TOUCH, point);
    tap_at(DEVICE_TOUCH, point);
    assert_screen("store");
    frame_after(0.5);
    tap_at(DEVICE_TOUCH, point);
    assert_screen("pause"); // so something does lie under that point
}

TEST(a_file_that_is_dropped_during_a_question_ends_the_question)
{
    RIG_OPEN("--wave", "1");
    score(1);
    play_store(app, "2");
    tap_key(SDL_SCANCODE_ESCAPE);
    choose("pause.store");
    choose("2");
    assert_contains(screens_menu(app).text, "2 · Campaign");
    loading_open_file(app, write_text(scratch_folder(), "save.json", read_text(saved_store(rig_save_folder()))));
    choose("slot.auto");
    choose("ask.no");
    choose("menu.back");
    assert_screen("pause");
}

TEST(a_damaged_game_in_a_file_is_not_added_and_is_explained_in_the_players_language)
{
    RIG_OPEN("--wave", "1", "--language", "ru");
    const char *file = quoted("{'version': 1, 'packs': {'sample': {'save.4': {'state': {'objects': 3}}}}}");
    loading_open_file(app, write_text(scratch_folder(), "save.json", file));
    records_refresh(rig_records());
    assert_null(slots_find(&rig_records()->saves, "4"));
    assert_contains(shown_notice(), "Добавлено 0 сохранений");
    assert_contains(shown_notice(), "Скопируйте файл заново");
    assert_null(strpbrk(shown_notice(), "aeiou"));
}

static int32_t downloads;

static void count_download(const char *path)
{
    downloads += file_kind(path, NULL) == FILE_REGULAR;
}

TEST(where_the_browser_keeps_nothing_store_says_so_and_offers_a_download)
{
    static WebPage page = {.download = count_download};
    for (page.storage = PAGE_STORAGE_BLOCKED; page.storage <= PAGE_STORAGE_TEMPORARY; page.storage++) {
        RIG_OPEN("--wave", "1");
        rig_use_page(&page);
        downloads = 0;
        tap_at(DEVICE_MOUSE, button_point(BUTTON_STORE));
        assert_string_equal(shown_notice(), "");
        assert_contains(screens_menu(app).text, page.storage == PAGE_STORAGE_BLOCKED ? "keeps nothing" : "forgets");
        choose("file.download");
        assert_int_equal(downloads, 1);
        choose("menu.back");
        choose("pause.resume");
        play_act(app, BUTTON_STORE);
        assert_screen("play");
        assert_contains(shown_notice(), "Download");
    }
}

TEST(the_window_opens_a_save_folder_of_the_first_release_without_a_complaint)
{
    const char *sample = TEST_HOME "/tests/session/release1/.";
    assert_int_equal(RUN("cp", "-r", sample, rig_save_folder()).status, 0);
    OPEN_BUILT_IN("--no-mods");
    assert_string_equal(shown_notice(), "");
    choose("title.continue");
    assert_screen("pause");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_rewind_says_that_the_score_now_counts_as_practice),
        RIG_TEST(choosing_a_game_under_way_offers_to_continue_and_a_new_one_keeps_it_under_load),
        RIG_TEST(each_game_has_its_own_quick_save_and_load_shows_titles),
        RIG_TEST(a_save_is_deleted_after_a_question_and_continue_takes_a_manual_one),
        RIG_TEST(a_long_list_of_saves_has_pages_and_the_last_goes_with_its_saves),
        RIG_TEST(the_menus_show_modded_saves_and_scores_apart),
        RIG_TEST(a_dungeon_is_retried_from_the_end_screen_or_after_a_question_and_shows_a_new_clock),
        RIG_TEST(help_from_the_command_line_leaves_a_loaded_run_its_autosave),
        RIG_TEST(after_a_take_over_reset_is_a_real_run_whose_waves_are_recorded),
        RIG_TEST(frames_go_on_while_a_save_is_being_written),
        RIG_TEST(a_stale_copy_changes_only_the_options_that_it_changed),
        RIG_TEST(the_second_tap_of_a_double_tap_does_not_act_on_the_next_menu),
        RIG_TEST(a_file_that_is_dropped_during_a_question_ends_the_question),
        RIG_TEST(a_damaged_game_in_a_file_is_not_added_and_is_explained_in_the_players_language),
        RIG_TEST(where_the_browser_keeps_nothing_store_says_so_and_offers_a_download),
        RIG_TEST(the_window_opens_a_save_folder_of_the_first_release_without_a_complaint),
    };
    rig_isolate();
    rig_skip_pixels_unless_long();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
