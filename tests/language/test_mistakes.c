// Tests what the loader says about mistakes in expressions and scripts, and where it says they are.
#include "language/scripted.h"

#include <string.h>

// The actions have an @ where the only error is.
static void assert_refused(const char *actions, const char *code, const char *message)
{
    const char *folder = scratch_folder();
    const char *tables = "'scripts': {'blink': {'with': {'times': 1}, 'do': {'wait': 'times'}}},";
    const char *json = scripted_json(tables, formatted("'motion': {}, 'rules': {'start': [%s]}", actions), "");
    const char *place =
        packs_write(folder, "content/game.json", packs_edit(json, "'m': 0", "'m': 0, 'сила': 1, 'coins': 1"));
    const Loaded *loaded = LOAD(folder);
    const Diagnostic *found = loaded->diagnostics.items;
    while (found < loaded->diagnostics.items + loaded->diagnostics.count && found->severity != SEVERITY_ERROR) {
        found++;
    }
    if (loaded->diagnostics.errors != 1 || strcmp(found->code, code) != 0 ||
        (strchr(actions, '@') && strcmp(diagnostic_place(found, testing_arena()), place) != 0) ||
        !strstr(diagnostic_message(found, testing_arena()), message)) {
        fail_msg("%.200s should give [%s] at %s with \"%s\", but gives:\n%.2000s", actions, code, place, message,
                 packs_printed(loaded));
    }
}

static void assert_bad(const char *text, const char *code, const char *message)
{
    assert_refused(formatted("{'set': 'n', 'to': '%s'}", text), code, message);
}

TEST(a_mistake_of_syntax_is_an_error_at_its_column)
{
    static const char *const cases[][2] = {
        {"1 + @* 2", "needs a number, a name or \"(\" here, not \"*\""},
        {"(1 + 2@", "ends where it needs \")\""},
        {"1 + 2@)", "needs an operator"},
        {"n @= 2", "write == to compare"},
        {"n @and m", "write &&"},
        {"n @^ 2", "product"},
        {"2@n", "needs an operator"},
        {"n ? 1@", "needs \":\""},
        {"@", "ends where it needs a number"},
        {"hero.@", "needs a name"},
        {"min(1 @2)", "\",\" or \")\""},
        {"1 + @min(1)", "min does not take 1 number;"},
        {"1 + @rand(6)", "rand() or rand(1, 6)"},
        {"distance(@3)", "the name of an object"},
        {"1 + @`n", "not \"`\""},
        {"3 @\xe2\x88\x92 1", "the minus of the keyboard"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        assert_bad(cases[i][0], "bad-expression", cases[i][1]);
    }
}

TEST(an_unknown_name_is_an_error_with_a_suggestion)
{
    static const char *const cases[][2] = {
        {"1 + @cions", "did you mean \"coins\""},
        {"1 + @hero.lief", "did you mean \"life\""},
        {"1 + @heor.life", "did you mean \"hero\""},
        {"1 + @sqr(2)", "did you mean \"sqrt\""},
        {"1 + @sqrt", "sqrt is a function"},
        {"1 + @hero", "as in hero.x"},
        {"1 + @i", "not inside one"},
        {"distance(@heor)", "did you mean \"hero\""},
        {"count(@nothing)", "no tag is named"},
        {"1 + @motion.gravty", "did you mean \"gravity\""},
        {"1 + @motion.velocity", "write motion.velocity.x or .y"},
        {"1 + @motion.mode", "neither a number nor a flag"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        assert_bad(cases[i][0], "unknown-name", cases[i][1]);
    }
}

TEST(the_column_is_right_after_escapes_and_letters_of_other_scripts)
{
    assert_bad("сила + сила * @oops", "unknown-name", "\"oops\"");
    assert_bad("1\\t+\\n\\u0032 \\/ @oops", "unknown-name", "\"oops\"");
    assert_bad("\\u0441ила + @силы", "unknown-name", "did you mean \"сила\"");
    assert_bad("1 + @\\ud83d\\ude00", "unknown-name", "no variable");
}

TEST(a_mistake_is_found_wherever_an_expression_may_stand)
{
    static const char *const places[] = {"{'damage': '%'}",
                                         "{'if': '%'}",
                                         "{'if': {'life': {'below': '%'}}}",
                                         "{'if': {'every': '%'}}",
                                         "{'teleport': [0, '%']}",
                                         "{'teleport': {'x': '%'}}",
                                         "{'let': {'a': '%'}, 'do': []}",
                                         "{'call': 'blink', 'with': {'times': '%'}}",
                                         "{'repeat': 2, 'while': {'not': '%'}, 'do': []}",
                                         "{'parallel': [[{'wait': '%'}]]}"};
    for (int32_t i = 0; i < COUNT_OF(places); i++) {
        assert_refused(packs_edit(places[i], "%", "2 * @oops"), "unknown-name", "\"oops\"");
    }
}

TEST(a_misspelled_place_is_compared_only_with_what_can_be_changed)
{
    assert_refused("{'set': @'cions'}", "unknown-name",
                   "no variable or changeable value is named \"cions\"; did you mean \"coins\"");
    assert_refused("{'tween': @'alpah', 'to': 0}", "unknown-name", "did you mean \"alpha\"");
    static const char *const read_only[] = {"onFlor", "widht"};
    for (int32_t i = 0; i < COUNT_OF(read_only); i++) {
        const char *folder = scratch_folder();
        packs_write(folder, "content/game.json",
                    scripted_json("", formatted("'rules': {'start': {'add': 1, 'to': '%s'}}", read_only[i]), ""));
        const char *printed = packs_printed(LOAD(folder));
        assert_contains(printed, "no variable or changeable value");
        assert_null(strstr(printed, "did you mean"));
    }
}

TEST(a_script_that_cannot_work_is_refused)
{
    assert_refused("{'set': @'age'}", "bad-expression", "cannot be changed");
    assert_refused("{'set': @'path.wait'}", "bad-expression", "cannot be changed");
    assert_refused("{'set': @'n + 1'}", "bad-expression", "cannot be changed");
    assert_refused("{'set': 'hero.x', 'target': @'other'}", "ambiguous", "already says whose");
    assert_refused("{'wait': @'n > 3'}", "bad-expression", "write \"waitUntil\"");
    assert_refused("{'repeat': true, 'do': @" COUNT "}", "endless-loop", "never waits");
    assert_refused("{'repeat': 2, 'as': @'2nd', 'do': []}", "bad-id", "as a name");
    assert_refused("{'let': {@'a b': 1}, 'do': []}", "bad-id", "as a name");
    assert_refused("{'let': {'a': 1}, 'do': []}, {'wait': '1 + @a'}", "unknown-name", "\"a\"");
    assert_refused("{'call': @'blinck'}", "unknown-name", "did you mean \"blink\"");
    assert_refused("{'call': 'blink', 'with': {@'time': 1}}", "unknown-name", "did you mean \"times\"");
    assert_refused("{'let': {'a': 1}, 'do': {'tween': 'a', 'to': 5, 'waits': @false}}", "no-effect", "its own copy");
    assert_refused("{'dropItem': @'pikup'}", "unknown-name", "did you mean \"pickup\"");
}

TEST(a_habit_from_another_language_is_answered_with_what_to_write)
{
    assert_bad("@not onFloor", "unknown-name", "write !");
    assert_bad("n && @not(m)", "unknown-name", "write !");
    assert_bad("n && @held(jump)", "unknown-name", "[{\"held\": ...}");
    assert_bad("@state == 1", "unknown-name", "[{\"state\": ...}");
    assert_refused("{'set': @'score', 'to': 1}", "bad-expression", "add points with");
    assert_refused("@{'while': 'n < 3', 'do': 'wait'}", "missing-key", "keys of the action \"repeat\"");
    assert_refused("{'tween': 'x', 'to': 5, 'wait': false}", "ambiguous", "did you mean \"waits\"");
    assert_refused("{'tween': 'x', 'to': 5, 'wait': 10}", "ambiguous", "braces of its own");
    assert_refused("{'speedTo': 1}", "unknown-name", "\"speedTo\" is a pattern action");
}

// Returns what the loader prints about a pattern, and about the actions of a rule.
static const char *printed_for(const char *pattern, const char *actions)
{
    const char *folder = scratch_folder();
    const char *tables = formatted("'patterns': {'p': [%s]},", pattern);
    packs_write(folder, "content/game.json", scripted_json(tables, formatted("'rules': {'start': [%s]}", actions), ""));
    return packs_printed(LOAD(folder));
}

static void assert_accepted(const char *pattern, const char *actions)
{
    const char *printed = printed_for(pattern, actions);
    if (strstr(printed, "error:") || strstr(printed, "[no-effect]") || strstr(printed, "[chained-comparison]")) {
        fail_msg("%s%s should be accepted, but gives:\n%s", pattern, actions, printed);
    }
}

TEST(an_action_that_cannot_do_what_it_says_gets_a_warning)
{
    assert_contains(printed_for("", "{'if': '1 < n <= 3', 'then': 'win'}"), "[chained-comparison]");
    assert_accepted("", "{'if': '1 < n && n < 3 || (n < 1) < m || n < 1 == m < 1', 'then': 'win'}");
    assert_contains(printed_for("", "{'if': 'n > 1'}, 'win'"), "decides nothing");
    assert_accepted("", "{'if': 'n > 1', 'else': 'win'}");
    assert_contains(printed_for("", "{'repeat': true, 'do': 'wait'}, 'win'"), "this never runs");
    assert_accepted("", "{'repeat': true, 'while': 'n', 'do': 'wait'}, {'repeat': 2, 'do': 'wait'}, 'win'");
    assert_contains(printed_for("{'become': true}", ""), "changes nothing");
    assert_accepted("{'become': true, 'scale': 2}", "");
}

TEST(a_pattern_changes_its_owner_only_if_it_names_the_owner)
{
    assert_contains(printed_for("{'fire': true, 'then': {'tween': 'scale', 'to': 2}}", ""),
                    "a bullet has no \"scale\"");
    assert_contains(printed_for("{'set': 'self.alpha', 'to': 0}", ""), "write \"owner.alpha\"");
    assert_accepted("{'set': 'owner.alpha'}, {'set': 'owner.x'}, {'set': 'x'}, {'set': 'own'}, {'set': 'rank'}, "
                    "{'set': 'alpha', 'target': 'it'}, {'let': {'scale': 1}, 'do': {'set': 'scale'}}",
                    "{'set': 'alpha'}");
}

TEST(a_line_of_dialogue_cannot_show_the_names_of_its_script)
{
    assert_refused("{'repeat': 2, 'do': {'say': @'Round {i + 1}'}}", "unknown-name", "set a variable");
    assert_refused("{'let': {'cost': 1}, 'do': {'say': 'Well?', 'choices': [{'text': @'Pay {cost:,}'}]}}",
                   "unknown-name", "set a variable");
    assert_accepted("", "{'let': {'x': 1}, 'do': {'say': '{hero.x:.1} {n} {time} {press any key} {x marks it}'}}");
}

TEST(a_text_that_is_too_deep_or_too_long_is_an_error)
{
    static const char *const parts[] = {"(", "-", "!", "abs(", "n ? ", "n ? 1 : ", "n + ", "n || "};
    for (int32_t i = 0; i < COUNT_OF(parts); i++) {
        assert_bad(formatted("%s1", repeated(parts[i], 20000)), "limit", "the limit of");
    }
    assert_bad(formatted("1 + %s", repeated("a", 30000)), "unknown-name", "no variable");
    assert_bad(formatted("max(%s1)", repeated("n, ", 20000)), "bad-expression", "does not take 20001");
}

TEST(long_and_deep_texts_within_the_limits_work)
{
    assert_changes(scripted("", formatted("{'set': 'n', 'to': '%s0'}", repeated("1 + ", 30000))), 1, "1:30000");
    assert_changes(scripted("", formatted("{'set': 'n', 'to': '%s0'}", repeated("two + ", 900))), 1, "1:1800");
    assert_changes(scripted("", formatted("{'set': 'n', 'to': '%s0%s'}", repeated("(two + ", 190), repeated(")", 190))),
                   1, "1:380");
    assert_changes(scripted("", formatted("{'if': [%s], 'then': " COUNT "}", repeated("'two',", 20000))), 1, "1:1");
}

TEST(a_script_that_holds_too_many_values_is_an_error)
{
    const char *folder = scratch_folder();
    const char *loops = formatted(
        "%s" COUNT "%s", repeated("{'let': {'a': 1, 'b': 1, 'c': 1, 'd': 1, 'e': 1}, 'do': ", 27), repeated("}", 27));
    packs_write(folder, "content/game.json", scripted_json("", formatted("'rules': {'start': %s}", loops), ""));
    assert_contains(packs_printed(LOAD(folder)), "the limit of 128 values");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mistake_of_syntax_is_an_error_at_its_column),
        cmocka_unit_test(an_unknown_name_is_an_error_with_a_suggestion),
        cmocka_unit_test(the_column_is_right_after_escapes_and_letters_of_other_scripts),
        cmocka_unit_test(a_mistake_is_found_wherever_an_expression_may_stand),
        cmocka_unit_test(a_misspelled_place_is_compared_only_with_what_can_be_changed),
        cmocka_unit_test(a_script_that_cannot_work_is_refused),
        cmocka_unit_test(a_habit_from_another_language_is_answered_with_what_to_write),
        cmocka_unit_test(an_action_that_cannot_do_what_it_says_gets_a_warning),
        cmocka_unit_test(a_pattern_changes_its_owner_only_if_it_names_the_owner),
        cmocka_unit_test(a_line_of_dialogue_cannot_show_the_names_of_its_script),
        cmocka_unit_test(a_text_that_is_too_deep_or_too_long_is_an_error),
        cmocka_unit_test(long_and_deep_texts_within_the_limits_work),
        cmocka_unit_test(a_script_that_holds_too_many_values_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
