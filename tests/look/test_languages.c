// Tests language codes, plural rules, the lookup of translations, and the warnings about them.
#include "look/string_table.h"
#include "support/packs.h"

#include <string.h>

static const char labels[] =
    "'screens': {'mainScreen': {'texts': {'a': {'text': '{life} lives'}, 'b': {'text': '{score} points'},"
    "'c': {'text': 'Wave {wave} of {waves}'}, 'd': {'text': 'Sector 1'}, 'e': {'text': 'Get ready'}}}}";

static const char *labelled_pack(void)
{
    return packs_edited("'waves'", formatted("%s, 'waves'", labels)).folder;
}

// The place of the @ in the mod that was loaded last.
static const char *mark;

static const Loaded *load_mod(const char *json)
{
    TestPack mod = packs_mod(json);
    mark = mod.mark;
    return LOAD(labelled_pack(), mod.folder);
}

static const Loaded *load_strings(const char *language, const char *strings)
{
    return load_mod(formatted("{'languages': {'%s': {'strings': {%s}}}}", language, strings));
}

static const char *shown(const Loaded *loaded, const char *language, const char *key, const char *number)
{
    const Content *content = packs_content(loaded);
    return strings_translate_count(content, language_match(content, language), key, number);
}

// Returns the forms of some numbers, which have spaces between them.
static const char *forms_of(const char *language, const char *numbers)
{
    LanguageCode code = language_code_read(language);
    const char *forms = "";
    for (const char *at = numbers; *at; at += strspn(at, " ")) {
        PluralNumber number;
        assert_true(plural_read_number(formatted("%.*s", (int)strcspn(at, " "), at), &number));
        forms = formatted("%s%s%s", forms, forms[0] ? " " : "", plural_words[plural_rule_of(&code)(number)]);
        at += strcspn(at, " ");
    }
    return forms;
}

TEST(each_language_counts_in_its_own_way)
{
    assert_string_equal(forms_of("en", "0 1 -1 1.0 1.5 21"), "other one one other other other");
    assert_string_equal(forms_of("ja", "1 2"), "other other");
    assert_string_equal(forms_of("fr", "0 1.5 2 2000000"), "one one other many");
    assert_string_equal(forms_of("pt-BR", "0 1 2"), "one one other");
    assert_string_equal(forms_of("pt-PT", "0 1 2"), "other one other");
    assert_string_equal(forms_of("ru", "0 1 2 5 11 12 21 22 111 1.5"),
                        "many one few many many many one few many other");
    assert_string_equal(forms_of("pl", "1 2 12 21 22 2.5"), "one few many many few other");
    assert_string_equal(forms_of("cs", "1 4 5 22 1.5"), "one few other other many");
    assert_string_equal(forms_of("ar", "0 1 2 3 11 100 103 0.5"), "zero one two few many other few other");
    assert_string_equal(forms_of("iw", "1 2 3 0.5"), "one two other one");
    assert_string_equal(forms_of("ro", "0 1 19 20 101"), "few one few other few");
    assert_string_equal(forms_of("lv", "0 1 11 21 2"), "zero one zero one other");
    assert_string_equal(forms_of("sl", "101 102 103 105"), "one two few other");
    assert_string_equal(forms_of("ru", "18446744073709551601 10000000000000000000000"), "one many");
    assert_string_equal(forms_of("en", "1000000001"), "other");
}

TEST(only_a_plain_number_counts_as_one)
{
    static const char *const texts[] = {"", "-", "1:30", "3a", "boss", ".5", "1 / 2"};
    for (int32_t i = 0; i < COUNT_OF(texts); i++) {
        assert_false(plural_read_number(texts[i], &(PluralNumber){0}));
    }
}

// The warnings rest on this: a form that is called useless is never chosen, and one that is not needed is rare.
TEST(no_number_takes_a_form_that_its_language_is_said_not_to_use)
{
    uint32_t seed = 17;
    int32_t known = 0;
    for (int32_t i = 0; i < 26 * 26; i++) {
        LanguageCode code = {.language = {(char)('a' + i / 26), (char)('a' + i % 26)}};
        PluralRule rule = plural_rule_of(&code);
        known += rule != NULL;
        PluralUse uses[PLURAL_COUNT];
        plural_find_uses(rule ? rule : plural_english, uses);
        for (int32_t trial = 0; rule && trial < 2000; trial++) {
            seed = seed * 1664525U + 1013904223U;
            PluralNumber number = {.whole = (seed >> 8) % (trial % 2 ? 30 : 999999)};
            assert_true(uses[rule(number)].count > 0);
            number.places = 2;
            number.fraction = (seed >> 4) % 100;
            assert_true(uses[rule(number)].is_used);
        }
    }
    assert_true(known > 100);
}

// Returns the language that a player gets from those that are listed.
static const char *matched(const char *wanted, const char *offered)
{
    const char *entries = formatted("'%s': {}", strchr(offered, ' ') ? packs_edit(offered, " ", "': {}, '") : offered);
    const Content *content = packs_content(load_mod(formatted("{'languages': {%s}}", entries)));
    return content_id(content, &language_table, language_match(content, wanted));
}

TEST(a_player_gets_the_nearest_form_of_their_language)
{
    assert_string_equal(matched("pt_BR.UTF-8", "pt pt-br pt_PT"), "pt-BR");
    assert_string_equal(matched("PT-pt", "pt pt_BR"), "pt");
    assert_string_equal(matched("pt-PT", "pt_BR"), "pt-BR");
    assert_string_equal(matched("pt", "pt_BR"), "pt-BR");
    assert_string_equal(matched("fr-BE", "fr-CA fr-FR"), "fr-FR");
    assert_string_equal(matched("es-MX", "es es-419"), "es-419");
    assert_string_equal(matched("es-ES", "es es-419"), "es");
    assert_string_equal(matched("de_AT@euro", "de-bavarian de-CH"), "de-CH");
    assert_string_equal(matched("nb-NO", "no"), "no");
    assert_string_equal(matched("pirate", "Pirate"), "Pirate");
    assert_string_equal(matched("de", "dev pt"), "");
    assert_string_equal(matched("C", "pt"), "");
}

TEST(chinese_is_matched_by_its_script)
{
    assert_string_equal(matched("zh-TW", "zh zh-Hans zh-Hant"), "zh-Hant");
    assert_string_equal(matched("zh_HK", "zh-CN zh-TW"), "zh-TW");
    assert_string_equal(matched("zh-CN", "zh-Hans zh-Hant"), "zh-Hans");
    assert_string_equal(matched("zh-Hant", "zh zh-CN zh-TW"), "zh-TW");
    assert_string_equal(matched("zh-Hans-HK", "zh-CN zh-HK"), "zh-CN");
    assert_string_equal(matched("zh", "zh-HK zh-SG"), "zh-SG");
    assert_string_equal(matched("zh-TW", "zh"), "zh");
    assert_string_equal(matched("zh-TW", "zh-Hans"), "");
}

TEST(a_regional_text_falls_back_to_its_base_language_and_then_to_the_original)
{
    const Loaded *loaded =
        load_mod("{'languages': {'es': {'strings': {'title.play': 'es', 'title.load': 'es', 'title.quit': 'es'}},"
                 "'es-419': {'strings': {'title.play': '419', 'title.load': '419'}},"
                 "'es-MX': {'strings': {'title.play': 'MX', 'title.quit': ''}}}}");
    assert_clean(loaded);
    assert_string_equal(shown(loaded, "es-MX", "title.play", NULL), "MX");
    assert_string_equal(shown(loaded, "es-MX", "title.load", NULL), "419");
    assert_string_equal(shown(loaded, "es-MX", "title.quit", NULL), "es");
    assert_string_equal(shown(loaded, "es-MX", "title.mods", NULL), "Mods");
    assert_string_equal(shown(loaded, "es", "title.play", NULL), "es");
}

TEST(no_language_is_its_own_base_however_the_codes_are_combined)
{
    static const char *const scripts[] = {"", "-Hans", "-Hant"};
    static const char *const regions[] = {"", "-TW", "-CN", "-419"};
    const char *entries = "'es': {}";
    for (int32_t i = 0; i < 24; i++) {
        entries = formatted("%s, 'zh%s%s%s': {}", entries, scripts[i % 3], regions[i / 3 % 4], i < 12 ? "" : "-poetic");
    }
    const Content *content = packs_content(load_mod(formatted("{'languages': {%s}}", entries)));
    for (int32_t i = 0; i < content_count(content, &language_table); i++) {
        int32_t depth = 0;
        for (int32_t language = i; language != NONE; language = language_get(content, language)->base) {
            assert_true(++depth <= 5);
        }
    }
}

TEST(the_spellings_of_a_code_are_one_language)
{
    TestPack first = packs_mod("{'languages': {'pt_BR': {'strings': {'title.play': 'Novo jogo'}}}}");
    TestPack second = packs_mod("{'languages': {'pt-br': {'strings': {'title.quit': 'Sair'}},"
                                "'gl': {'extends': 'PT_br'}}}");
    const Loaded *loaded = LOAD(labelled_pack(), first.folder, second.folder);
    assert_clean(loaded);
    assert_string_equal(shown(loaded, "pt-BR", "title.play", NULL), "Novo jogo");
    assert_string_equal(shown(loaded, "gl", "title.quit", NULL), "Sair");
}

TEST(a_blank_translation_shows_the_original)
{
    const Loaded *loaded = load_strings("es", "'title.load': '', 'title.quit': ' \\u3000\\n', 'Get ready': '\\u00a0',"
                                              "'{life} lives': {'one': '', 'other': ''}, 'Sector 1': '\\u200b'");
    assert_clean(loaded);
    assert_string_equal(shown(loaded, "es", "title.load", NULL), "Load");
    assert_string_equal(shown(loaded, "es", "title.quit", NULL), "Quit");
    assert_string_equal(shown(loaded, "es", "Get ready", NULL), "Get ready");
    assert_string_equal(shown(loaded, "es", "{life} lives", "1"), "{life} lives");
    assert_string_equal(shown(loaded, "es", "Sector 1", NULL), "\u200b");
}

TEST(polish_needs_no_form_for_fractions)
{
    const Loaded *loaded =
        load_strings("pl", "'{life} lives': {'one': 'a{life}', 'few': 'b{life}', 'many': 'c{life}'}");
    assert_clean(loaded);
    assert_string_equal(shown(loaded, "pl", "{life} lives", "1"), "a{life}");
    assert_string_equal(shown(loaded, "pl", "{life} lives", "22"), "b{life}");
    assert_string_equal(shown(loaded, "pl", "{life} lives", "5"), "c{life}");
    assert_string_equal(shown(loaded, "pl", "{life} lives", "2.5"), "b{life}");
}

TEST(the_original_has_plural_forms_for_every_language_that_lacks_them)
{
    const Loaded *loaded = load_mod("{'strings': {'{life} lives': {'one': 'Last life', 'other': '{life} lives'}}}");
    assert_clean(loaded);
    assert_string_equal(shown(loaded, "none", "{life} lives", "1"), "Last life");
    assert_string_equal(shown(loaded, "ru", "{life} lives", "1"), "Last life");
    assert_string_equal(shown(loaded, "ru", "{life} lives", "21"), "{life} lives");
}

TEST(a_missing_form_is_reported_and_another_text_stands_in)
{
    const Loaded *loaded = load_strings("pl", "@'{life} lives': {'one': 'a{life}', 'few': 'b{life}'}");
    assert_problems(loaded,
                    A_WARNING("plural-forms", mark, NULL, "\"many\", which \"pl\" needs for numbers such as 0 and 5"));
    assert_string_equal(shown(loaded, "pl", "{life} lives", "5"), "{life} lives");
    loaded = load_strings("he", "@'{life} lives': {'one': 'a', 'other': 'b{life}'}");
    assert_problems(loaded, A_WARNING("plural-forms", mark, NULL, "\"two\", which \"he\" needs for 2"));
    assert_string_equal(shown(loaded, "he", "{life} lives", "2"), "b{life}");
}

TEST(a_form_that_can_never_be_chosen_is_reported)
{
    const Loaded *loaded = load_strings("de", "'{life} lives': {@'few': '{life}', 'one': '{life}', 'other': '{life}'}");
    assert_problems(loaded, A_WARNING("plural-forms", mark, NULL, "its forms are \"one\", \"other\""));
    loaded = load_strings("de", "@'Get ready': {'one': 'a', 'other': 'b'}");
    assert_problems(loaded, A_WARNING("plural-forms", mark, NULL, "has no number"));
    loaded = load_strings("de", "'{life} lives': {'count': @'leben', 'one': '{life}', 'other': '{life}'}");
    assert_problems(loaded, A_WARNING("plural-forms", mark, NULL, "{leben} is neither"));
}

TEST(an_unknown_language_borrows_the_rules_of_another)
{
    const char *forms = "'strings': {@'{life} lives': {'one': 'a{life}', 'few': 'b{life}', 'many': 'c{life}'}}";
    const Loaded *loaded = load_mod(formatted("{'languages': {'rue': {%s}}}", forms));
    assert_problems(loaded, A_WARNING("plural-forms", mark, NULL, "pluralsLike"));
    loaded = load_mod(formatted("{'languages': {'rue': {'pluralsLike': 'uk', %s}}}", forms));
    assert_clean(loaded);
    assert_string_equal(shown(loaded, "rue", "{life} lives", "21"), "a{life}");
    loaded = load_mod("{'languages': {'rue': {'pluralsLike': @'Ukrainian'}}}");
    assert_problems(loaded, AN_ERROR("unknown-name", mark, NULL, "by its code"));
}

TEST(a_translation_that_would_show_braces_or_lose_a_value_gives_way_to_the_original)
{
    static const char *const cases[][4] = {
        {"{score} points", "{Punkte} Punkte", "has {Punkte} where", "{score} points"},
        {"{score} points", "Punkte", "lacks the {score}", "{score} points"},
        {"{score} points", "{score Punkte", "lacks the {score}", "{score} points"},
        {"title.play", "Spiel {score}", "has {score}, which", "New game"},
        {"end.restart", "Neu ({Taste.R})", "has {Taste.R} where", "Restart ({key.R})"},
        {"end.rewind", "Oder {zurückKeys}", "has {zurückKeys} where", "Or rewind: {rewindKeys}"},
        {"problem.other", "{Detail}.", "has {Detail}", "{detail}. Try another stored game or file."},
        // These still work.
        {"{score} points", "{score} Punkte in {time}", "has {time}, which", "{score} Punkte in {time}"},
        {"Get ready", "Welle {wave}", "has {wave}, which", "Welle {wave}"},
        {"end.restart", "Neu", "lacks the {key.R}", "Neu"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        const Loaded *loaded = load_strings("de", formatted("'%s': @'%s'", cases[i][0], cases[i][1]));
        assert_problems(loaded, A_WARNING("changed-readout", mark, NULL, cases[i][2]));
        assert_string_equal(shown(loaded, "de", cases[i][0], NULL), cases[i][3]);
    }
}

TEST(a_translation_may_reorder_its_readouts_and_leave_out_what_is_optional)
{
    assert_clean(load_strings("de", "'Wave {wave} of {waves}': '{WAVES}: {wave}', 'problem.other': 'Kaputt.',"
                                    "'hud.monsters': 'Gegner:', '{life} lives': {'one': 'Eins', 'other': '{life}'}"));
    // The Russian singular is also for 21.
    const Loaded *loaded = load_strings("ru", "'{life} lives': {'one': @'a', 'few': '{life}', 'many': '{life}'}");
    assert_problems(loaded, A_WARNING("changed-readout", mark, NULL, "lacks the {life}"));
}

TEST(a_key_that_nearly_matches_an_untranslated_text_gets_a_suggestion)
{
    const Loaded *loaded = load_strings("de", "@'title.plya': 'a'");
    assert_problems(loaded, A_WARNING("unknown-text", mark, NULL, "did you mean \"title.play\"?"));
    loaded = load_strings("de", "@'Get ready!': 'a'");
    assert_problems(loaded, A_WARNING("unknown-text", mark, NULL, "did you mean \"Get ready\"?"));
    loaded = load_strings("de", "@'New game': 'a'");
    assert_problems(loaded, A_WARNING("unknown-text", mark, NULL, "write \"title.play\""));
}

TEST(a_key_that_may_be_meant_for_another_pack_or_a_keyboard_gets_no_warning)
{
    assert_clean(load_strings("de",
                              "'The frozen caves': 'a', 'Sector 7': 'a', 'Sector II': 'a', 'key.Space': 'a',"
                              "'Left': 'a', 'Error': 'a', 'control.dash': 'a', 'Get ready': 'a', 'Got ready': 'a'"));
}

TEST(a_language_reads_from_the_right_by_its_code_unless_it_says_otherwise)
{
    const Content *content = packs_content(
        load_mod("{'languages': {'ar-EG': {}, 'iw': {}, 'ku-Arab': {}, 'xx': {'rightToLeft': true}, 'ku': {},"
                 "'ar-Latn': {}, 'fa': {'rightToLeft': false}}}"));
    for (int32_t i = 0; i < content_count(content, &language_table); i++) {
        const LanguageDef *language = language_get(content, i);
        assert_int_equal(language->right_to_left, language_code_is_listed(language->id, "ar-EG iw ku-Arab xx"));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_language_counts_in_its_own_way),
        cmocka_unit_test(only_a_plain_number_counts_as_one),
        cmocka_unit_test(no_number_takes_a_form_that_its_language_is_said_not_to_use),
        cmocka_unit_test(a_player_gets_the_nearest_form_of_their_language),
        cmocka_unit_test(chinese_is_matched_by_its_script),
        cmocka_unit_test(a_regional_text_falls_back_to_its_base_language_and_then_to_the_original),
        cmocka_unit_test(no_language_is_its_own_base_however_the_codes_are_combined),
        cmocka_unit_test(the_spellings_of_a_code_are_one_language),
        cmocka_unit_test(a_blank_translation_shows_the_original),
        cmocka_unit_test(polish_needs_no_form_for_fractions),
        cmocka_unit_test(the_original_has_plural_forms_for_every_language_that_lacks_them),
        cmocka_unit_test(a_missing_form_is_reported_and_another_text_stands_in),
        cmocka_unit_test(a_form_that_can_never_be_chosen_is_reported),
        cmocka_unit_test(an_unknown_language_borrows_the_rules_of_another),
        cmocka_unit_test(a_translation_that_would_show_braces_or_lose_a_value_gives_way_to_the_original),
        cmocka_unit_test(a_translation_may_reorder_its_readouts_and_leave_out_what_is_optional),
        cmocka_unit_test(a_key_that_nearly_matches_an_untranslated_text_gets_a_suggestion),
        cmocka_unit_test(a_key_that_may_be_meant_for_another_pack_or_a_keyboard_gets_no_warning),
        cmocka_unit_test(a_language_reads_from_the_right_by_its_code_unless_it_says_otherwise),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
