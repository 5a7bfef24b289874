// Tests the Mods menu, as a player uses it.
#include "app/rig.h"
#include "storage/store.h"
#include "support/packs.h"
#include "support/play.h"

#include <string.h>

static const char *mods_folder(void)
{
    return formatted("%s/mods", rig_save_folder());
}

// `manifest` may be NULL.
static void install(const char *folder, const char *manifest, const char *json)
{
    write_text(mods_folder(), formatted("%s/content/mod.json", folder), quoted(json));
    if (manifest) {
        write_text(mods_folder(), formatted("%s/mod.json", folder), quoted(manifest));
    }
}

static void install_words(const char *folder, const char *manifest, const char *word)
{
    install(folder, manifest, formatted("{'strings': {'title.play': '%s'}}", word));
}

static const char *word_in_use(void)
{
    return ui_string(rig_ui(), "title.play");
}

static void open_mods(void)
{
    RIG_OPEN_MENU();
    choose_item(DEVICE_KEYS, "title.mods");
    assert_screen("mods");
}

// Opens a mod's page, chooses an item, and goes back.
static void act_on(Device device, const char *name, const char *item)
{
    choose_item(device, name);
    choose_item(device, item);
    choose_item(device, "menu.back");
    assert_screen("mods");
}

static void switch_mod(const char *name)
{
    act_on(DEVICE_MOUSE, name, "mods.state");
}

#define assert_state(name, expected) assert_string_equal(item_shown(name).cells[3], expected)

TEST(each_device_switches_mods_on_and_orders_them_and_the_choice_is_kept)
{
    for (Device device = 0; device <= DEVICE_PAD; device++) {
        rig_teardown(NULL);
        install_words("a", "{'name': 'Alpha', 'version': '1.2', 'description': '100%s first'}", "from a");
        install_words("b", NULL, "from b");
        open_mods();
        assert_state("Alpha", "Off");
        assert_string_equal(item_shown("Alpha").cells[2], "1.2");
        assert_string_equal(item_shown("Alpha").hint, "100%s first");
        act_on(device, "Alpha", "mods.state");
        assert_state("Alpha", "On");
        assert_string_equal(word_in_use(), "from a");
        act_on(device, "b", "mods.state");
        assert_string_equal(word_in_use(), "from b");
        act_on(device, "b", "mods.earlier");
        assert_string_equal(word_in_use(), "from a");
        open_mods();
        assert_string_equal(word_in_use(), "from a");
        act_on(device, "Alpha", "mods.state");
        assert_string_equal(word_in_use(), "from b");
    }
}

TEST(the_command_line_leaves_the_menus_mods_out_or_lies_over_them)
{
    install_words("a", NULL, "from a");
    open_mods();
    switch_mod("a");
    RIG_OPEN("--no-mods");
    assert_string_equal(word_in_use(), "New game");
    RIG_OPEN("--mod", sample_mod("{'strings': {'title.play': 'typed'}}"));
    assert_string_equal(word_in_use(), "typed");
    RIG_OPEN("--mod", formatted("%s/a", mods_folder()));
    assert_int_equal(rig_content()->mod_count, 1);
}

TEST(a_mod_is_found_within_the_folders_of_unzipping_and_a_bad_archive_asks_to_be_unpacked)
{
    open_mods();
    assert_contains(screens_menu(app).text, "none yet");
    write_text(mods_folder(), "moths.zip", "PK");
    push_window_event(SDL_WINDOWEVENT_FOCUS_GAINED);
    run_frames(1);
    assert_contains(item_shown("moths.zip").hint, "unpack it");
    install_words("moths/moths-main/Моль 2", NULL, "nested");
    install_words("moths/__MACOSX/moths-main", NULL, "litter");
    push_window_event(SDL_WINDOWEVENT_FOCUS_GAINED);
    run_frames(1);
    assert_false(has_item("moths.zip"));
    assert_int_equal(installed_mod_count(), 1);
    switch_mod("Моль 2");
    RIG_OPEN_MENU();
    assert_string_equal(word_in_use(), "nested");
}

TEST(a_missing_requirement_is_named_and_switching_that_on_puts_it_beneath)
{
    install_words("a", "{'name': 'Add-on', 'requires': 'Core'}", "from the add-on");
    install_words("b", "{'name': 'Core'}", "from the core");
    open_mods();
    switch_mod("Add-on");
    assert_state("Add-on", "Left out");
    assert_contains(item_shown("Add-on").hint, "requires the mod \"Core\"");
    take_picture("mods-missing");
    switch_mod("Core");
    assert_state("Add-on", "On");
    assert_string_equal(word_in_use(), "from the add-on");
    act_on(DEVICE_MOUSE, "Core", "mods.later");
    assert_contains(item_shown("Add-on").hint, "must come before it");
    open_mods();
    assert_string_equal(word_in_use(), "from the core");
}

TEST(two_mods_that_set_one_field_are_named_with_it)
{
    install("a", "{'name': 'Fast'}", "{'hero': {'speed': 9}}");
    install("b", "{'name': 'Slow'}", "{'hero': {'speed': 1}}");
    install("c", "{'name': 'Tough'}", "{'hero': {'life': 9}}");
    open_mods();
    switch_mod("Fast");
    switch_mod("Slow");
    switch_mod("Tough");
    assert_state("Fast", "On, conflicts");
    assert_state("Slow", "On, conflicts");
    assert_state("Tough", "On");
    choose_item(DEVICE_KEYS, "Fast");
    assert_contains(screens_menu(app).text, "\"Fast\" and \"Slow\" both set hero.speed; \"Slow\" wins");
    take_picture("mods-conflict");
}

TEST(no_broken_mod_keeps_the_player_from_the_menu_or_from_the_other_mods)
{
    static const char *const faults[][2] = {{"{}", "{'hero': "},
                                            {"{}", "{'waves': null}"},
                                            {"{}", "{'hero': {'speed': 'quick'}}"},
                                            {"{'name': ", "{}"},
                                            {"[]", "{}"},
                                            {"{'requires': 'absent'}", "{}"}};
    install("bad", NULL, "{}");
    install_words("good", NULL, "from the good one");
    open_mods();
    switch_mod("bad");
    switch_mod("good");
    for (int32_t i = 0; i < COUNT_OF(faults); i++) {
        rig_close();
        install("bad", faults[i][0], faults[i][1]);
        open_mods();
        assert_contains(shown_notice(), "left out: bad");
        assert_state("bad", "Left out");
        assert_string_equal(word_in_use(), "from the good one");
    }
}

TEST(a_mod_that_was_left_out_comes_in_when_it_is_mended_though_another_is_still_broken)
{
    install("a", NULL, "{'hero': ");
    install("b", NULL, "{'hero': ");
    open_mods();
    switch_mod("a");
    switch_mod("b");
    install("b", NULL, "{'hero': {'speed': 'quick'}}");
    RIG_AWAIT(strstr(shown_notice(), "left out: b"));
    assert_contains(item_shown("b").hint, "must be a number");
    install_words("b", NULL, "mended");
    RIG_AWAIT(strcmp(word_in_use(), "mended") == 0);
    assert_string_equal(shown_notice(), "Reloaded");
    assert_state("a", "Left out");
    assert_state("b", "On");
}

TEST(a_mod_that_is_thrown_away_while_its_page_is_open_just_goes)
{
    install("a", NULL, "{}");
    install_words("b", NULL, "from b");
    open_mods();
    switch_mod("a");
    switch_mod("b");
    choose_item(DEVICE_KEYS, "b");
    assert_int_equal(rename(formatted("%s/a", mods_folder()), scratch_folder()), 0);
    RIG_AWAIT(rig_content()->mod_count == 1);
    assert_contains(screens_menu(app).title, "b");
    assert_int_equal(rename(formatted("%s/b", mods_folder()), scratch_folder()), 0);
    RIG_AWAIT(rig_content()->mod_count == 0);
    assert_screen("mods");
    assert_int_equal(rig_problems()->errors, 0);
}

TEST(a_broken_mod_is_explained_in_the_players_language)
{
    install("a", "{'name': 'Alpha'}", "{'hero': {'life': 'lots'}}");
    open_mods();
    switch_mod("Alpha");
    RIG_OPEN("--language", "ru");
    assert_contains(shown_notice(), "отключите в меню модов");
    assert_null(strstr(shown_notice(), "number"));
}

TEST(a_mod_may_take_any_part_away_from_the_built_in_hud)
{
    static const char *const groups[] = {"decorations", "texts", "buttons"};
    for (int32_t i = 0; i < COUNT_OF(groups); i++) {
        const char *mod = sample_mod(formatted("{'screens': {'mainScreen': {'%s': null}}}", groups[i]));
        const Content *content = packs_content(LOAD_AS_GAME(TEST_HOME, mod));
        const ScreenDef *sideways =
            content_entry(content, &screen_table, content_find(content, &screen_table, "sidewaysScreen"));
        for (int32_t b = 0; b < sideways->buttons.count; b++) {
            assert_int_not_equal(sideways->buttons.items[b].action, BUTTON_NOTHING);
        }
    }
}

TEST(a_long_list_has_pages)
{
    for (int32_t i = 0; i < 9; i++) {
        install_words(formatted("mod %d", i), NULL, formatted("word %d", i));
    }
    open_mods();
    assert_false(has_item("mod 8"));
    take_picture("mods-pages");
    choose_item(DEVICE_KEYS, "");
    switch_mod("mod 8");
    assert_string_equal(word_in_use(), "word 8");
    assert_state("mod 8", "On");
}

TEST(saves_and_scores_name_their_mods_and_a_load_with_others_says_so)
{
    install("a", "{'name': 'Alpha', 'version': '1.2'}", "{'hero': {'speed': 9}}");
    open_mods();
    switch_mod("Alpha");
    RIG_OPEN("--wave", "1");
    skip_steps(30);
    tap_key(SDL_SCANCODE_F5);
    RIG_OPEN("--no-mods");
    assert_string_equal(rig_records()->saves.items[0].summary.mods, "Alpha 1.2");
    choose_item(DEVICE_KEYS, "title.history");
    assert_string_equal(rig_records()->history.recent[0].summary.mods, "Alpha 1.2");
    tap_key(SDL_SCANCODE_ESCAPE);
    choose_item(DEVICE_KEYS, "title.load");
    assert_string_equal(screens_menu(app).items[0].hint, "Mods: Alpha 1.2");
    tap_key(SDL_SCANCODE_RETURN);
    assert_screen("pause");
    assert_contains(shown_notice(), "stored with the mods Alpha 1.2, and goes on with none");
}

static const char *id_in_use(void)
{
    return formatted("%s", game_def(rig_content())->id);
}

TEST(a_mod_from_the_menu_cannot_change_the_id_and_one_from_the_command_line_can)
{
    static const char *const games[] = {"{'id': 'other', 'tagline': 'modded'}", "{'id': null, 'tagline': 'modded'}",
                                        "null, 'Game': {'id': 'other', 'tagline': 'modded'}"};
    const char *pack = packs_edited("'id': 'sample'", "'id': 'own'").folder;
    for (int32_t i = 0; i < COUNT_OF(games); i++) {
        rig_teardown(NULL);
        install("a", NULL, formatted("{'game': %s}", games[i]));
        rig_open(ARGUMENTS("--pack", pack));
        choose_item(DEVICE_KEYS, "title.mods");
        switch_mod("a");
        assert_string_equal(game_def(rig_content())->tagline, "modded");
        assert_string_equal(id_in_use(), "own");
        rig_open(ARGUMENTS("--pack", pack));
        assert_string_equal(game_def(rig_content())->tagline, "modded");
        assert_string_equal(id_in_use(), "own");
    }
    rig_open(ARGUMENTS("--pack", pack, "--mod", packs_mod("{'game': {'id': 'typed'}}").folder));
    assert_int_equal(rig_content()->mod_count, 2);
    assert_string_equal(id_in_use(), "typed");
}

// Makes a home whose own game has this id, as in a package.
static const char *packaged_game(const char *id)
{
    const char *home = packs_edited("'id': 'sample'", formatted("'id': '%s'", id)).folder;
    assert_int_equal(RUN("cp", "-r", formatted("%s/base", TEST_HOME),
                         formatted("%s/../share/starcrypt/default-font", TEST_BIN), home)
                         .status,
                     0);
    return home;
}

static void open_mods_of(const char *home)
{
    rig_open(ARGUMENTS("--home", home));
    choose_item(DEVICE_KEYS, "title.mods");
}

static const char *own_mods_folder(const char *id)
{
    return formatted("%s/mods", store_pack_folder(&(Store){.folder = rig_save_folder(), .pack = id}, testing_arena()));
}

TEST(a_packaged_game_has_a_mods_folder_of_its_own)
{
    install_words("for starcrypt", NULL, "shared");
    packs_write(own_mods_folder("moon"), "for moon/content/mod.json", "{'strings': {'title.play': 'own'}}");
    const char *moon = packaged_game("moon");
    open_mods_of(moon);
    assert_string_equal(item_shown("mods.open").hint, own_mods_folder("moon"));
    assert_false(has_item("for starcrypt"));
    switch_mod("for moon");
    open_mods_of(moon);
    assert_string_equal(word_in_use(), "own");
    open_mods_of(packaged_game("sun"));
    assert_int_equal(installed_mod_count(), 0);
    open_mods_of(packaged_game("starcrypt"));
    assert_true(has_item("for starcrypt"));
    assert_false(has_item("for moon"));
}

TEST(a_packaged_game_keeps_the_mods_that_were_switched_on_in_the_shared_folder)
{
    install_words("unzipped/chosen", NULL, "still here");
    install_words("other", NULL, "not chosen");
    write_text(rig_save_folder(), "save.json",
               quoted("{'version': 1, 'packs': {'moon': {'mods': ['unzipped/chosen']}}}"));
    const char *moon = packaged_game("moon");
    open_mods_of(moon);
    assert_string_equal(word_in_use(), "still here");
    assert_false(has_item("other"));
    switch_mod("chosen");
    open_mods_of(moon);
    assert_state("chosen", "Off");
    switch_mod("chosen");
    assert_string_equal(word_in_use(), "still here");

    packs_write(own_mods_folder("moon"), "unzipped/chosen/content/mod.json", "{'strings': {'title.play': 'updated'}}");
    open_mods_of(moon);
    assert_int_equal(installed_mod_count(), 1);
    assert_string_equal(word_in_use(), "updated");
}

int main(void)
{
    rig_isolate();
    rig_skip_pixels_unless_long();
    const struct CMUnitTest tests[] = {
        RIG_TEST(each_device_switches_mods_on_and_orders_them_and_the_choice_is_kept),
        RIG_TEST(the_command_line_leaves_the_menus_mods_out_or_lies_over_them),
        RIG_TEST(a_mod_is_found_within_the_folders_of_unzipping_and_a_bad_archive_asks_to_be_unpacked),
        RIG_TEST(a_missing_requirement_is_named_and_switching_that_on_puts_it_beneath),
        RIG_TEST(two_mods_that_set_one_field_are_named_with_it),
        RIG_TEST(no_broken_mod_keeps_the_player_from_the_menu_or_from_the_other_mods),
        RIG_TEST(a_mod_that_was_left_out_comes_in_when_it_is_mended_though_another_is_still_broken),
        RIG_TEST(a_mod_that_is_thrown_away_while_its_page_is_open_just_goes),
        RIG_TEST(a_broken_mod_is_explained_in_the_players_language),
        RIG_TEST(a_mod_may_take_any_part_away_from_the_built_in_hud),
        RIG_TEST(a_long_list_has_pages),
        RIG_TEST(saves_and_scores_name_their_mods_and_a_load_with_others_says_so),
        RIG_TEST(a_mod_from_the_menu_cannot_change_the_id_and_one_from_the_command_line_can),
        RIG_TEST(a_packaged_game_has_a_mods_folder_of_its_own),
        RIG_TEST(a_packaged_game_keeps_the_mods_that_were_switched_on_in_the_shared_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
