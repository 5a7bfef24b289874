// Tests what the loader and the check of fonts say about a pack's fonts and letters.
#include "support/packs.h"
#include "support/tiny_font.h"
#include "typeset/font_check.h"

static const char *mod;

static int begin(void **state)
{
    (void)state;
    mod = scratch_folder();
    return 0;
}

#define FONT_TEST(name) cmocka_unit_test_setup(name, begin)

static const char *write_mod(const char *json)
{
    return packs_write(mod, "content/mod.json", json);
}

// Loads the mod as the game does, and adds the problems with its fonts.
static const Loaded *checked(void)
{
    Loaded *loaded = (Loaded *)LOAD_AS_GAME(packs_create(packs_sample).folder, mod);
    const char *problem = NULL;
    FontSet *set = font_set_open(TEST_BIN "/../share/starcrypt/default-font", testing_arena(), &problem);
    assert_non_null(set);
    font_check(set, packs_content(loaded), SEVERITY_WARNING, &loaded->diagnostics);
    font_set_close(set);
    return loaded;
}

TEST(the_letters_that_a_language_lacks_are_named_once_with_its_title_and_plural_forms)
{
    const char *place = write_mod("{'languages': {'ja': {'title': @'日本', 'strings': {'title.play': '本の',"
                                  " 'hud.monsters': {'other': '{count}語'}, 'title.quit': 'Quit'}}}}");
    assert_problems(checked(), A_WARNING("missing-letters", place, "languages.ja.title",
                                         "the letters 日 本 語 の, so 3 texts of the language \"ja\""));
    WRITE_FONT(mod, "ja.ttf", .letters = "日本の");
    packs_write(mod, "content/fonts.json", "{'game': {'fonts+': ['ja.ttf']}}");
    assert_problems(checked(), A_WARNING("missing-letters", NULL, NULL, "the letter 語 (U+8A9E), so this text"));
    WRITE_FONT(mod, "ja.ttf", .letters = "日本の語");
    assert_clean(checked());
}

TEST(every_kind_of_text_that_a_player_sees_is_checked)
{
    static const char *const places[] = {
        "{'game': {'title': @'日'}}",
        "{'game': {'credits': ['Us', @'日']}}",
        "{'game': {'banners': {'wave': {'caption': @'日'}}}}",
        "{'strings': {'title.play': @'日'}}",
        "{'strings': {'hud.monsters': {'one': 'One', 'other': @'{count} 日'}}}",
        "{'screens': {'mainScreen': {'buttons': {'b': {'text': ['Go', @'日']}}}}}",
        "{'scenes': {'s': {'objects': [{'tags': ['hero'], 'render': {'text': @'日'}}]}}}",
        "{'waves': {'1': {'title': @'日'}}}",
        "{'game': {'difficulties': {@'日': {}}}}",
    };
    for (int32_t i = 0; i < COUNT_OF(places); i++) {
        const char *place = write_mod(places[i]);
        assert_problems(checked(), A_WARNING("missing-letters", place, NULL, "日 (U+65E5)"));
    }
}

TEST(names_that_no_player_sees_and_letters_that_need_no_glyph_get_no_warning)
{
    write_mod("{'screens': {'mainScreen': {'texts': {'日': {'text': 'e\u0301 \u200f\u2009\u3000\\n\\t\ufe0f'}}}}}");
    assert_clean(checked());
}

TEST(the_names_of_readouts_and_the_ids_of_strings_need_no_font)
{
    write_mod("{'variables': {'金': 0}, 'strings': {'題': 'Title'},"
              " 'screens': {'mainScreen': {'texts': {'a': {'text': 'Gold: {金}'}, 'b': {'text': '題'}}}}}");
    assert_clean(checked());
}

TEST(a_text_and_its_translation_may_take_their_letters_from_its_own_font)
{
    WRITE_FONT(mod, "sign.ttf", .letters = "日本");
    write_mod("{'screens': {'mainScreen': {'texts': {'t': {'text': '日', 'font': 'sign.ttf'}}}},"
              " 'languages': {'ja': {'strings': {'日': '本'}}}}");
    assert_clean(checked());
}

TEST(a_missing_font_is_an_error_for_the_validator_and_a_warning_for_the_game)
{
    WRITE_FONT(mod, "round.ttf", .letters = "a");
    const char *place = write_mod("{'game': {'fonts': ['round.ttf', @'ruond.ttf']}}");
    const char *pack = packs_create(packs_sample).folder;
    assert_problems(LOAD(pack, mod), AN_ERROR("missing-font", place, NULL, "did you mean \"round.ttf\""));
    assert_problems(checked(), A_WARNING("missing-font", place, NULL, "is missing from fonts/"));
}

TEST(a_font_key_that_names_no_file_gets_a_warning_unless_it_asks_for_the_usual_font)
{
    WRITE_FONT(mod, "Round-Regular.ttf", .letters = "a");
    const char *place = write_mod("{'game': {'fonts': 'Round-Regular.ttf'}, 'screens': {'mainScreen': {'texts': {"
                                  "'a': {'font': 'sans-serif'}, 'b': {'font': 'Bold'}, 'c': {'font': @'Round'}}}}}");
    assert_problems(checked(), A_WARNING("missing-font", place, NULL, "did you mean \"Round-Regular.ttf\""));
}

TEST(a_font_that_nothing_names_gets_the_line_that_lists_it)
{
    const char *file = WRITE_FONT(mod, "round.ttf", .letters = "a");
    write_mod("{}");
    assert_problems(checked(), A_WARNING("unused", file, NULL, "\"fonts+\": [\"round.ttf\"]"));
}

TEST(a_file_that_cannot_be_used_is_named_with_the_cause)
{
    write_mod("{'game': {'fonts': 'a.ttf'}}");
    FontBytes font = tiny_font_bytes(&(TinyFont){.letters = "abc"}, 1);
    const char *file = write_bytes(mod, "fonts/a.ttf", font.bytes, font.size - 10);
    assert_problems(checked(), A_WARNING("bad-font", file, NULL, "cut short"));
    write_text(mod, "fonts/a.ttf", "<!DOCTYPE html>");
    assert_problems(checked(), A_WARNING("bad-font", file, NULL, "not a TrueType or OpenType font"));
    write_text(mod, "fonts/a.ttf", "wOF2 and so on");
    assert_problems(checked(), A_WARNING("bad-font", file, NULL, "web font"));
}

TEST(a_face_that_the_file_lacks_gets_the_names_of_those_that_it_has)
{
    tiny_font_write(mod, "a.ttc", (TinyFont[]){{"a", .family = "One"}, {"a", .family = "Two"}}, 2);
    const char *place = write_mod("{'game': {'fonts': 'a.ttc'}, 'fonts': {'a.ttc': {'face': @'Three'}}}");
    assert_problems(checked(), A_WARNING("bad-font", place, NULL, "it has \"One\", \"Two\""));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FONT_TEST(the_letters_that_a_language_lacks_are_named_once_with_its_title_and_plural_forms),
        FONT_TEST(every_kind_of_text_that_a_player_sees_is_checked),
        FONT_TEST(names_that_no_player_sees_and_letters_that_need_no_glyph_get_no_warning),
        FONT_TEST(the_names_of_readouts_and_the_ids_of_strings_need_no_font),
        FONT_TEST(a_text_and_its_translation_may_take_their_letters_from_its_own_font),
        FONT_TEST(a_missing_font_is_an_error_for_the_validator_and_a_warning_for_the_game),
        FONT_TEST(a_font_key_that_names_no_file_gets_a_warning_unless_it_asks_for_the_usual_font),
        FONT_TEST(a_font_that_nothing_names_gets_the_line_that_lists_it),
        FONT_TEST(a_file_that_cannot_be_used_is_named_with_the_cause),
        FONT_TEST(a_face_that_the_file_lacks_gets_the_names_of_those_that_it_has),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
