// Tests mods as they are downloaded: zips in the mods folder, and zips and folders that are dropped on the window.
#include "app/rig.h"
#include "base/file.h"
#include "support/modes.h"
#include "support/packs.h"
#include "support/zips.h"
#include "world/state.h"

#include <string.h>

static const char *mods_folder(void)
{
    return formatted("%s/mods", rig_save_folder());
}

static int32_t files_in_mods_folder(void)
{
    FileList list = {0};
    file_list(testing_arena(), mods_folder(), &list);
    return list.count;
}

static const char *saying(const char *word)
{
    return quoted(formatted("{'strings': {'title.play': '%s'}}", word));
}

static const char *zip_in(const char *folder, const char *name, const char *version, const char *json)
{
    return ZIP_IN(folder, formatted("%s.zip", name), {.name = "content/a.json", json},
                  {.name = "mod.json", quoted(formatted("{'name': '%s', 'version': '%s'}", name, version))});
}

static const char *download(const char *name, const char *version, const char *word)
{
    return zip_in(scratch_folder(), name, version, saying(word));
}

static const char *word_in_use(void)
{
    return ui_string(rig_ui(), "title.play");
}

static void switch_mod(const char *name)
{
    choose_item(DEVICE_KEYS, name);
    choose_item(DEVICE_KEYS, "mods.state");
    choose_item(DEVICE_KEYS, "menu.back");
}

static const char *state_of_row(int32_t row)
{
    return screens_menu(app).items[row].cells[3];
}

TEST(a_zip_in_the_mods_folder_is_switched_on_and_followed_when_it_is_replaced)
{
    zip_in(mods_folder(), "Moths", "1", saying("first"));
    RIG_OPEN_MENU();
    choose_item(DEVICE_KEYS, "title.mods");
    switch_mod("Moths");
    RIG_OPEN_MENU();
    assert_string_equal(word_in_use(), "first");
    write_text(mods_folder(), "Moths.zip", "PK\x03\x04");
    RIG_AWAIT(rig_problems()->errors > 0);
    assert_string_equal(word_in_use(), "first");
    zip_in(mods_folder(), "Moths", "2", saying("second"));
    RIG_AWAIT(strcmp(word_in_use(), "second") == 0);
}

TEST(the_menu_says_what_is_wrong_with_each_archive_and_names_a_mod_that_is_on_twice)
{
    write_text(mods_folder(), "bats.7z", "7z\xbc\xaf\x27\x1c");
    zip_in(mods_folder(), "Moths", "1", saying("zipped"));
    write_text(mods_folder(), "moths/content/a.json", saying("unzipped"));
    RIG_OPEN_MENU();
    choose_item(DEVICE_KEYS, "title.mods");
    assert_string_equal(item_shown("bats.7z").cells[3], "Unusable");
    assert_contains(item_shown("bats.7z").hint, "a 7z archive");
    switch_mod("Moths");
    switch_mod("moths");
    assert_string_equal(state_of_row(0), "On twice");
    assert_string_equal(word_in_use(), "unzipped");
    choose_item(DEVICE_KEYS, "Moths");
    assert_contains(screens_menu(app).text, "not version 1 in \"Moths.zip\"");
    take_picture("mods-twice");
}

TEST(a_dropped_zip_is_copied_and_switched_on_and_stays_on)
{
    RIG_OPEN_MENU();
    const char *zip = download("Moths", "1.0", "dropped");
    drop(zip);
    assert_screen("mods");
    assert_string_equal(shown_notice(), "This mod is now on: Moths 1.0");
    take_picture("mods-dropped");
    drop(zip);
    drop(formatted("%s/Moths.zip", mods_folder()));
    assert_int_equal(files_in_mods_folder(), 1);
    assert_true(file_remove(zip));
    RIG_OPEN_MENU();
    assert_string_equal(word_in_use(), "dropped");
}

TEST(a_dropped_folder_is_copied_under_its_name)
{
    RIG_OPEN_MENU();
    const char *folder = formatted("%s/Моль", scratch_folder());
    const char *file = write_text(folder, "content/a.json", saying("folder"));
    drop(folder);
    drop(folder);
    assert_int_equal(files_in_mods_folder(), 1);
    assert_string_equal(rig_content()->mods[0].name, "Моль");
    assert_string_equal(word_in_use(), "folder");
    assert_string_equal(read_text(file), saying("folder"));
}

TEST(a_newer_version_takes_the_place_of_the_old_one_whose_file_is_kept)
{
    RIG_OPEN_MENU();
    drop(download("Moths", "1.0", "old"));
    drop(zip_in(scratch_folder(), "Bats", "1", "{}"));
    drop(download("Moths", "1.1", "new"));
    assert_contains(shown_notice(), "which is now off: Moths 1.0");
    take_picture("mods-updated");
    RIG_OPEN_MENU();
    assert_int_equal(rig_content()->mod_count, 2);
    assert_string_equal(rig_content()->mods[0].version, "1.1");
    assert_int_equal(files_in_mods_folder(), 3);
    drop(formatted("%s/Moths.zip", mods_folder()));
    assert_string_equal(word_in_use(), "old");
}

TEST(a_broken_update_leaves_the_old_version_on)
{
    RIG_OPEN_MENU();
    drop(download("Moths", "1.0", "old"));
    drop(zip_in(scratch_folder(), "Moths", "1.1", "{\n\"hero\": "));
    assert_true(is_notice_bad());
    assert_contains(shown_notice(), "content/a.json:2");
    assert_contains(shown_notice(), "stays on: Moths 1.0");
    take_picture("mods-broken-update");
    RIG_OPEN_MENU();
    assert_string_equal(word_in_use(), "old");
}

TEST(a_mod_that_is_dropped_before_its_requirement_comes_in_with_it)
{
    RIG_OPEN_MENU();
    drop(ZIP("addon.zip", {.name = "mod.json", "{\"requires\": \"Core\"}"},
             {.name = "content/a.json", saying("added")}));
    assert_contains(shown_notice(), "requires the mod \"Core\"");
    drop(download("Core", "1", "core"));
    assert_string_equal(word_in_use(), "added");
}

TEST(the_run_in_progress_is_saved_and_can_be_continued)
{
    RIG_OPEN_MENU();
    session_start_at(rig_session(), MODE_SHOOTER, NONE, false);
    skip_steps(90);
    uint64_t hash = state_hash(rig_world());
    drop(download("Moths", "1", "dropped"));
    assert_contains(shown_notice(), "Your run is saved");
    choose_item(DEVICE_KEYS, "menu.back");
    choose_item(DEVICE_KEYS, "title.continue");
    assert_int_equal(state_hash(rig_world()), hash);
}

TEST(a_run_that_cannot_be_saved_is_not_left)
{
    RIG_OPEN_MENU();
    session_start_at(rig_session(), MODE_SHOOTER, NONE, false);
    skip_steps(90);
    saver_wait(&rig_records()->saver);
    write_text(rig_records()->folder, "save.json.new/in-the-way", "");
    drop(download("Moths", "1", "dropped"));
    assert_true(session_has_run(rig_session()));
    assert_int_equal(files_in_mods_folder(), 0);
    assert_true(is_notice_bad());
}

TEST(what_is_refused_says_why_and_changes_nothing)
{
    const char *const cases[][2] = {
        {write_text(scratch_folder(), "a.rar", "Rar!\x1a\x07"), "a RAR archive"},
        {ZIP("a.zip", {.name = "content/a.json", "{}"}, {.name = "../a"}), "leads outside"},
        {ZIP("a.zip", {.name = "content/a.json", "{}"}, {.name = "images/a.png", "png", .crc_error = 1}), "is damaged"},
        {scratch_folder(), "not a pack or mod"},
    };
    RIG_OPEN("--wave", "1");
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        drop(cases[i][0]);
        assert_contains(shown_notice(), cases[i][1]);
        assert_true(session_has_run(rig_session()));
    }
    RIG_OPEN("--no-mods");
    drop(download("Moths", "1", "dropped"));
    assert_contains(shown_notice(), "without --no-mods");
    RIG_OPEN("--edit");
    drop(download("Moths", "1", "dropped"));
    assert_contains(shown_notice(), "The editor is open");
    assert_int_equal(files_in_mods_folder(), 0);
}

TEST(a_dropped_game_is_played_without_the_mods_of_the_game_before)
{
    RIG_OPEN_MENU();
    drop(download("Moths", "1", "dropped"));
    const char *game = formatted("%s/forge", scratch_folder());
    const char *zip = formatted("%s.zip", game);
    assert_int_equal(RUN("starcrypt-mod", "new", game, "--example", "shooter").status, 0);
    assert_int_equal(RUN("starcrypt-mod", "zip", game, "--output", zip).status, 0);
    drop(zip);
    assert_screen("title");
    assert_contains(shown_notice(), "a whole game");
    assert_contains(game_def(rig_content())->id, "forge");
    assert_int_equal(rig_content()->mod_count, 0);
    assert_int_equal(files_in_mods_folder(), 1);
    RIG_OPEN_MENU();
    assert_screen("title");
    assert_string_equal(word_in_use(), "dropped");
}

TEST(a_pack_that_loads_only_with_its_mod_refuses_another)
{
    const char *pack = scratch_folder();
    write_text(pack, "content/a.json", quoted("{'scenes': {'s': {'objects': [{'prefab': 'lent'}]}}}"));
    const char *mod = sample_mod("{'prefabs': {'lent': {'extends': 'topDownCharacter'}}}");
    rig_open(ARGUMENTS("--pack", pack, "--mod", mod));
    assert_screen("title");
    drop(download("Moths", "1", "dropped"));
    assert_contains(shown_notice(), "does not load without");
}

TEST(an_update_that_lacks_what_the_command_line_names_does_not_end_the_program)
{
    RIG_OPEN_MENU();
    drop(zip_in(scratch_folder(), "Words", "1",
                quoted("{'languages': {'de': {}}, 'game': {'difficulties': {'grim': {}}}}")));
    RIG_OPEN("--language", "de", "--difficulty", "grim");
    drop(download("Words", "2", "English"));
    assert_true(rig_is_running());
    assert_string_equal(word_in_use(), "English");
}

TEST(a_dropped_game_keeps_the_language_of_the_command_line)
{
    const char *game = formatted("%s/forge", scratch_folder());
    assert_int_equal(RUN("starcrypt-mod", "new", game, "--example", "shooter").status, 0);
    RIG_OPEN("--language", "ru_RU");
    drop(game);
    assert_string_equal(word_in_use(), "Новая игра");
}

static int32_t picks;

static void pick_file(void)
{
    picks++;
}

TEST(in_a_page_a_mod_is_picked_and_can_be_switched_off_again)
{
    RIG_OPEN_MENU();
    rig_use_page(&(WebPage){.pick_file = pick_file});
    drop(download("Moths", "1", "dropped"));
    assert_false(has_item("mods.open"));
    choose_item(DEVICE_KEYS, "mods.pick");
    assert_int_equal(picks, 1);
    switch_mod("Moths");
    assert_int_equal(rig_content()->mod_count, 0);
    rig_use_page(NULL);
}

int main(void)
{
    rig_isolate();
    rig_skip_pixels_unless_long();
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_zip_in_the_mods_folder_is_switched_on_and_followed_when_it_is_replaced),
        RIG_TEST(the_menu_says_what_is_wrong_with_each_archive_and_names_a_mod_that_is_on_twice),
        RIG_TEST(a_dropped_zip_is_copied_and_switched_on_and_stays_on),
        RIG_TEST(a_dropped_folder_is_copied_under_its_name),
        RIG_TEST(a_newer_version_takes_the_place_of_the_old_one_whose_file_is_kept),
        RIG_TEST(a_broken_update_leaves_the_old_version_on),
        RIG_TEST(a_mod_that_is_dropped_before_its_requirement_comes_in_with_it),
        RIG_TEST(the_run_in_progress_is_saved_and_can_be_continued),
        RIG_TEST(a_run_that_cannot_be_saved_is_not_left),
        RIG_TEST(what_is_refused_says_why_and_changes_nothing),
        RIG_TEST(a_dropped_game_is_played_without_the_mods_of_the_game_before),
        RIG_TEST(a_pack_that_loads_only_with_its_mod_refuses_another),
        RIG_TEST(an_update_that_lacks_what_the_command_line_names_does_not_end_the_program),
        RIG_TEST(a_dropped_game_keeps_the_language_of_the_command_line),
        RIG_TEST(in_a_page_a_mod_is_picked_and_can_be_switched_off_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
