// Tests saves and replays as files: dropped on the window, or downloaded and opened in a page.
#include "app/loading.h"
#include "app/play.h"
#include "app/rig.h"
#include "base/file.h"
#include "storage/replays/replay_folder.h"
#include "world/state.h"

static const char *downloaded;
static int32_t picks;

static void download(const char *path)
{
    downloaded = write_text(scratch_folder(), file_base_name(path), read_text(path));
}

static void pick_file(void)
{
    picks++;
}

static const WebPage page = {.download = download, .pick_file = pick_file};

// Returns the hash of the game that it has put in slot 1.
static uint64_t store_after(const char *wave, int32_t steps)
{
    RIG_OPEN("--wave", wave);
    skip_steps(steps);
    tap_key(SDL_SCANCODE_ESCAPE);
    play_store(app, "1");
    saver_wait(&rig_records()->saver);
    return state_hash(rig_world());
}

static uint64_t hash_in(const char *slot)
{
    Game *game = records_load(rig_records(), slot, NULL);
    assert_non_null(game);
    uint64_t hash = state_hash(game->world);
    game_destroy(game);
    return hash;
}

TEST(a_downloaded_save_joins_those_of_another_copy_and_replaces_none)
{
    uint64_t theirs = store_after("9", 30);
    int32_t reached = rig_records()->reached;
    rig_use_page(&page);
    choose_item(DEVICE_TOUCH, "pause.load");
    choose_item(DEVICE_TOUCH, "file.download");
    rig_teardown(NULL);

    uint64_t ours = store_after("1", 10);
    assert_true(rig_records()->reached < reached);
    drop(downloaded);
    assert_screen("load");
    assert_string_equal(shown_notice(), "2 stored games added");
    assert_true(has_item("slot.opened"));
    assert_int_equal(rig_records()->reached, reached);
    assert_int_equal(hash_in("1"), ours);
    assert_int_equal(hash_in("opened-1"), theirs);

    drop(downloaded);
    assert_contains(shown_notice(), "You already have");
    assert_int_equal(rig_records()->saves.count, 4);
    assert_int_equal(rig_screens()->count, 3);
}

TEST(the_load_menu_reaches_the_oldest_of_many_saves)
{
    store_after("1", 10);
    for (int32_t i = 0; i < 10; i++) {
        play_store(app, formatted("extra%d", i));
    }
    choose_item(DEVICE_KEYS, "pause.load");
    int32_t reachable = 0;
    for (int32_t turn = 0; turn < 2; turn++) {
        reachable += screens_menu(app).item_count - 3;
        choose_item(DEVICE_KEYS, "");
    }
    assert_int_equal(reachable, 12);
    choose_item(DEVICE_KEYS, "");
    const char *label = formatted("%s", screens_menu(app).items[1].label);
    choose_item(DEVICE_KEYS, label);
    assert_screen("question");
    assert_contains(screens_menu(app).text, label);
}

TEST(a_page_downloads_a_replay_and_opens_it)
{
    uint64_t end = store_after("1", 20);
    rig_use_page(&page);
    choose_item(DEVICE_TOUCH, "pause.leave");
    choose_item(DEVICE_TOUCH, "title.history");
    picks = 0;
    choose_item(DEVICE_TOUCH, "file.open");
    assert_int_equal(picks, 1);
    choose_item(DEVICE_TOUCH, "1");
    choose_item(DEVICE_TOUCH, "file.download");

    // The stored replay is removed, as happens when the storage needs its space.
    assert_contains(replay_folder_find(rig_records()->folder, file_base_name(downloaded), testing_arena()), ".json.gz");
    replay_folder_remove(rig_records()->folder, file_base_name(downloaded));
    choose_item(DEVICE_TOUCH, "file.watch");
    assert_contains(shown_notice(), "no replay");

    loading_open_file(app, downloaded);
    assert_non_null(rig_session()->watched);
    skip_steps(60);
    assert_int_equal(state_hash(rig_world()), end);
}

TEST(a_file_that_cannot_be_used_says_why_and_changes_nothing)
{
    static const char *const cases[][2] = {
        {"", "neither saved games nor a replay"},
        {"\x89PNG", "neither saved games nor a replay"},
        {"[1]", "neither saved games nor a replay"},
        {"{'version': 1, 'packs': {'other': {'save.1': {'sta", "damaged"},
        {"{'version': 1, 'packs': {'other': {'save.1': {'state': {}}}}}", "no saved game for the pack"},
        {"{'version': 1, 'packs': 3}", "no saved game for the pack"},
        {"{'version': 3, 'packs': {}}", "newer version"},
        {"{'segments': 3}", "replay can't be played"},
    };
    uint64_t hash = store_after("1", 10);
    const char *store = formatted("%s/save.json", rig_records()->folder);
    const char *before = read_text(store);
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        drop(write_text(scratch_folder(), "file.json", quoted(cases[i][0])));
        assert_contains(shown_notice(), cases[i][1]);
    }
    drop(scratch_folder());
    assert_contains(shown_notice(), "not a pack or mod");
    assert_screen("pause");
    assert_int_equal(state_hash(rig_world()), hash);
    assert_string_equal(read_text(store), before);
}

TEST(a_page_and_a_window_each_offer_only_what_they_can_do)
{
    RIG_OPEN_MENU();
    for (int32_t in_page = 0; in_page < 2; in_page++) {
        rig_use_page(in_page ? &page : NULL);
        assert_int_equal(has_item("title.quit"), !in_page);
        choose_item(DEVICE_KEYS, "title.options");
        assert_int_equal(has_item("option.fullscreen"), !in_page);
        choose_item(DEVICE_KEYS, "menu.back");
        choose_item(DEVICE_KEYS, "title.load");
        assert_int_equal(has_item("file.open"), in_page);
        assert_true(!in_page || item_shown("file.download").is_disabled);
        choose_item(DEVICE_KEYS, "menu.back");
    }
}

int main(void)
{
    rig_isolate();
    rig_skip_pixels_unless_long();
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_downloaded_save_joins_those_of_another_copy_and_replaces_none),
        RIG_TEST(the_load_menu_reaches_the_oldest_of_many_saves),
        RIG_TEST(a_page_downloads_a_replay_and_opens_it),
        RIG_TEST(a_file_that_cannot_be_used_says_why_and_changes_nothing),
        RIG_TEST(a_page_and_a_window_each_offer_only_what_they_can_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
