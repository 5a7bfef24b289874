// Tests what a player sees in their language: which one is chosen, its plural forms, and menus that read from the
// right.
#include "app/settings.h"
#include "look/string_table.h"
#include "ui/inspection.h"
#include "ui/menu/menu_layout.h"
#include "ui/readouts.h"

#include <stdlib.h>
#include <string.h>

static const char *language_shown(void)
{
    return content_id(rig_content(), &language_table, rig_settings()->comfort.language);
}

static const char *three_languages(void)
{
    return sample_mod("{'languages': {'pt_BR': {'title': 'Português'}, 'de': {}, 'zh-Hant': {}}}");
}

static const char *language_for(const char *lang, const char *language, const char *lc_all)
{
    setenv("LANG", lang, true);
    setenv("LANGUAGE", language, true);
    setenv("LC_ALL", lc_all, true);
    RIG_OPEN("--mod", three_languages());
    setenv("LANG", "C", true);
    unsetenv("LANGUAGE");
    unsetenv("LC_ALL");
    return language_shown();
}

TEST(the_game_starts_in_the_first_of_the_systems_languages_that_it_has)
{
    assert_string_equal(language_for("pt_BR.UTF-8", "", ""), "pt-BR");
    assert_string_equal(language_for("zh_HK.UTF-8", "", "C"), "zh-Hant");
    assert_string_equal(language_for("en_US.UTF-8", "fi:pt_PT:de", ""), "pt-BR");
    assert_string_equal(language_for("en_US.UTF-8", "", "de_AT.UTF-8"), "de");
    assert_string_equal(language_for("fi_FI.UTF-8", "", ""), "");

    // This is how SDL hands over the list of Windows or of a browser.
    setenv(SDL_HINT_PREFERRED_LOCALES, "fi_FI,zh_Hant_TW,en", true);
    RIG_OPEN("--mod", three_languages());
    unsetenv(SDL_HINT_PREFERRED_LOCALES);
    assert_string_equal(language_shown(), "zh-Hant");
}

TEST(a_stored_language_is_found_in_any_spelling)
{
    RIG_OPEN_MENU();
    choose_item(DEVICE_KEYS, "title.options");
    choose_item(DEVICE_KEYS, "option.language");
    rig_close();
    const char *stored = read_text(saved_store(rig_save_folder()));
    const char *at = strstr(stored, "\"ru\"");
    assert_non_null(at);
    write_text(saved_pack_folder(rig_save_folder()), "save.json",
               formatted("%.*s\"pt_br\"%s", (int)(at - stored), stored, at + 4));
    RIG_OPEN("--mod", three_languages());
    assert_string_equal(language_shown(), "pt-BR");
    assert_string_equal(shown_notice(), "");
    RIG_OPEN_MENU();
    assert_string_equal(language_shown(), "");
    assert_string_equal(shown_notice(), "");
}

TEST(an_unknown_language_is_answered_with_those_that_there_are)
{
    const char *picture = formatted("%s/shot.png", scratch_folder());
    const char *mod = three_languages();
    Outcome outcome =
        RUN("starcrypt", "--pack", sample_pack(), "--mod", mod, "--language", "fi", "--screenshot", picture);
    assert_int_not_equal(outcome.status, 0);
    assert_contains(outcome.err, "de, en (English), pt-BR (Português), ru (Русский), zh-Hant");
    outcome = RUN("starcrypt", "--pack", sample_pack(), "--language", "english", "--screenshot", picture);
    assert_contains(outcome.err, "did you mean \"en\"?");
}

TEST(the_first_number_of_the_original_chooses_the_form_unless_another_is_named)
{
    const char *mod =
        sample_mod("{'screens': {'mainScreen': {'texts': {'a': {'text': '{life} lives', 'position': [20, 200]}}}},"
                   "'languages': {'pl': {'strings': {"
                   "'{life} lives': {'one': '{life} życie', 'few': '{life} życia', 'many': '{life} żyć'},"
                   "'{time} {wave} {waves}': {'one': 'a {waves} {wave} {time}', 'few': 'b {waves} {wave} {time}',"
                   "                          'many': 'c {waves} {wave} {time}'},"
                   "'{wave}/{waves}': {'count': '{waves}', 'one': 'a {wave}/{waves}', 'few': 'b {wave}/{waves}',"
                   "                   'many': 'c {wave}/{waves}'}}}}}");
    RIG_OPEN("--mod", mod, "--language", "pl", "--wave", "1");
    assert_non_null(drawing_find_text(drawing_now(), "3 życia"));
    assert_string_equal(readouts_translate(rig_ui(), "{time} {wave} {waves}", rig_world()), "a 9 1 0:00");
    assert_string_equal(readouts_translate(rig_ui(), "{wave}/{waves}", rig_world()), "c 1/9");
}

TEST(the_menus_own_counts_agree_with_their_words)
{
    RIG_OPEN_MENU();
    assert_string_equal(readouts_with_count(rig_ui(), "hud.monsters", 1), "1 enemy left");
    assert_string_equal(readouts_with_count(rig_ui(), "hud.monsters", 21), "21 enemies left");
    RIG_OPEN("--language", "ru");
    assert_string_equal(readouts_with_count(rig_ui(), "hud.monsters", 21), "Остался 21 враг");
    assert_string_equal(readouts_with_count(rig_ui(), "hud.monsters", 3), "Осталось 3 врага");
    RIG_OPEN("--language", "de", "--mod",
             sample_mod("{'languages': {'de': {'strings': {'hud.monsters': 'Gegner:',"
                        "'notice.added': {'one': 'Ein Spiel', 'other': '{count} Spiele'}}}}}"));
    assert_string_equal(readouts_with_count(rig_ui(), "hud.monsters", 3), "Gegner: 3");
    assert_string_equal(readouts_with_count(rig_ui(), "notice.added", 1), "Ein Spiel");
}

TEST(the_windows_title_follows_the_language)
{
    RIG_OPEN("--mod",
             sample_mod("{'game': {'title': 'Sample'}, 'languages': {'ru': {'strings': {'Sample': 'Пример'}}}}"));
    assert_string_equal(SDL_GetWindowTitle(rig_display()->window), "Sample");
    choose_item(DEVICE_KEYS, "title.options");
    choose_item(DEVICE_KEYS, "option.language");
    assert_string_equal(SDL_GetWindowTitle(rig_display()->window), "Пример");
}

// The language has no texts, so that its menus differ from the English ones only in their direction.
static void open_mirrored(const char *size, const char *language)
{
    rig_open(ARGUMENTS("--pack", sample_pack(), "--size", size, "--language", language, "--mod",
                       sample_mod("{'languages': {'he': {}}}")));
}

static float text_x(const char *text)
{
    const Drawn *drawn = drawing_find_text(drawing_now(), text);
    assert_non_null(drawn);
    return rect_centre(drawn->mark.box).x;
}

TEST(a_menu_from_the_right_has_its_labels_on_the_right)
{
    open_mirrored("640x480", "he");
    choose_item(DEVICE_KEYS, "title.options");
    assert_true(text_x("Quality") > 320);
    assert_true(text_x("Automatic") < 320);
}

TEST(a_slider_from_the_right_grows_to_the_left_by_keys_mouse_and_touch)
{
    open_mirrored("640x480", "he");
    choose_item(DEVICE_KEYS, "title.options");
    focus_item(DEVICE_KEYS, "option.music");
    tap_command(DEVICE_KEYS, COMMAND_RIGHT);
    tap_command(DEVICE_PAD, COMMAND_RIGHT);
    tap_command(DEVICE_KEYS, COMMAND_LEFT);
    assert_float_equal(rig_settings()->music, 0.9, 0.001);
    Rect box = item_box("option.music");
    tap_at(DEVICE_MOUSE, (Vec2){float_mix(box.left, box.right, 0.4F), rect_centre(box).y});
    assert_float_equal(rig_settings()->music, 0.2, 0.001);
    tap_at(DEVICE_TOUCH, (Vec2){box.left + 5, rect_centre(box).y});
    assert_float_equal(rig_settings()->music, 1, 0);
    tap_at(DEVICE_TOUCH, (Vec2){box.right - 20, rect_centre(box).y}); // on the label
    assert_float_equal(rig_settings()->music, 1, 0);
}

TEST(a_choice_from_the_right_goes_on_with_its_left_arrow)
{
    open_mirrored("640x480", "he");
    choose_item(DEVICE_KEYS, "title.options");
    choose_item(DEVICE_KEYS, "option.comfort");
    focus_item(DEVICE_KEYS, "option.speed");
    tap_command(DEVICE_KEYS, COMMAND_LEFT);
    assert_float_equal(rig_settings()->speed, 1.25, 0);
    Rect box = item_box("option.speed");
    tap_at(DEVICE_MOUSE, (Vec2){box.left + 12, rect_centre(box).y});
    assert_float_equal(rig_settings()->speed, 1.5, 0);
    tap_at(DEVICE_TOUCH, (Vec2){rect_centre(box).x - 6, rect_centre(box).y});
    assert_float_equal(rig_settings()->speed, 1.25, 0);
}

static MenuLayout layout_in(const char *language, const Menu *menu)
{
    rig_settings()->comfort.language = language_match(rig_content(), language);
    settings_apply(app);
    return menu_lay_out(menu, rig_ui());
}

TEST(any_menu_from_the_right_is_the_mirror_image_of_the_english_one_except_for_a_keypad)
{
    static const char *const sizes[] = {"640x480", "390x844", "844x390"};
    uint32_t seed = 5;
    for (int32_t size = 0; size < COUNT_OF(sizes); size++) {
        open_mirrored(sizes[size], "he");
        for (int32_t trial = 0; trial < 40; trial++) {
            Menu menu = {.centre = rect_centre(ui_room(rig_ui())), .text = "Text", .is_keypad = trial % 4 == 0};
            seed = seed * 1664525U + 1013904223U;
            for (uint32_t i = 0; i <= (seed >> 16) % MENU_MAX_ITEMS; i++) {
                menu_add(&menu, "A", 0)->per_row = 1 + (int32_t)((seed >> 8) % 3);
            }
            MenuLayout english = layout_in("en", &menu);
            MenuLayout hebrew = layout_in("he", &menu);
            for (int32_t i = 0; i < menu.item_count; i++) {
                float wanted = menu.is_keypad ? english.items[i].left - english.items[0].left + hebrew.items[0].left
                                              : english.inner.left + english.inner.right - english.items[i].right;
                assert_float_equal(hebrew.items[i].left, wanted, 0.01);
                assert_true(hebrew.items[i].left > hebrew.inner.left - 0.01F);
                assert_float_equal(hebrew.items[i].top, english.items[i].top, 0);
            }
        }
    }
}

TEST(a_table_from_the_right_starts_its_columns_there)
{
    const char *mod = sample_mod("{'languages': {'he': {}}}");
    rig_open(ARGUMENTS("--pack", sample_pack(), "--size", "1000x600", "--language", "he", "--mod", mod, "--wave", "1"));
    tap_key(SDL_SCANCODE_ESCAPE);
    choose_item(DEVICE_KEYS, "pause.store");
    assert_true(text_x("Slot") > text_x("Mode"));
    assert_true(text_x("Mode") > text_x("Date"));
}

TEST(the_page_that_says_why_a_game_cannot_start_is_mirrored_too)
{
    const char *pack = scratch_folder();
    write_text(pack, "content/a.json",
               quoted("{'languages': {'he': {}}, 'scenes': {'s': {'objects': [{'prefab': 'topDownCharacter'}]}}}"));
    const char *mod = sample_mod("{'game': {'width': 'שלום שלום שלום שלום שלום שלום'}}");
    rig_open(ARGUMENTS("--pack", pack, "--mod", mod, "--size", "900x500", "--language", "he"));
    assert_screen("problems");
    take_picture("problem-mirrored");
    assert_true(text_x("Try again") < 300);
    assert_true(text_x("The game can't start") > 700);
    assert_true(text_x("A mod has an error") > 450);
}

int main(void)
{
    rig_isolate();
    const struct CMUnitTest tests[] = {
        RIG_TEST(the_game_starts_in_the_first_of_the_systems_languages_that_it_has),
        RIG_TEST(a_stored_language_is_found_in_any_spelling),
        RIG_TEST(an_unknown_language_is_answered_with_those_that_there_are),
        RIG_TEST(the_first_number_of_the_original_chooses_the_form_unless_another_is_named),
        RIG_TEST(the_menus_own_counts_agree_with_their_words),
        RIG_TEST(the_windows_title_follows_the_language),
        RIG_TEST(a_menu_from_the_right_has_its_labels_on_the_right),
        RIG_TEST(a_slider_from_the_right_grows_to_the_left_by_keys_mouse_and_touch),
        RIG_TEST(a_choice_from_the_right_goes_on_with_its_left_arrow),
        RIG_TEST(any_menu_from_the_right_is_the_mirror_image_of_the_english_one_except_for_a_keypad),
        RIG_TEST(a_table_from_the_right_starts_its_columns_there),
        RIG_TEST(the_page_that_says_why_a_game_cannot_start_is_mirrored_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
