// Tests the command line of starcrypt-mod, and the generated files that are in the repository.
#include "support/testing.h"

#include <string.h>

static void assert_fresh(const char *file, Outcome outcome)
{
    assert_int_equal(outcome.status, 0);
    if (strcmp(read_text(formatted(TEST_HOME "/%s", file)), outcome.out) != 0) {
        fail_msg("%s is behind the field tables; run tools/generate", file);
    }
}

TEST(the_generated_files_are_up_to_date)
{
    assert_fresh("schema/content.json", RUN("starcrypt-mod", "schema"));
    assert_fresh("schema/mod.json", RUN("starcrypt-mod", "schema", "--manifest"));
    const char *whole = RUN("starcrypt-mod", "reference").out;
    for (const char *const *page = ARGUMENTS("tables", "components", "actions", "conditions"); *page; page++) {
        assert_fresh(formatted("docs/reference/%s.md", *page), RUN("starcrypt-mod", "reference", *page));
        assert_non_null(strstr(whole, read_text(formatted(TEST_HOME "/docs/reference/%s.md", *page))));
    }
}

TEST(wrong_usage_exits_with_2_and_says_what_is_wrong)
{
    const char *folder = scratch_folder();
    const struct {
        Outcome outcome;
        const char *message;
    } cases[] = {
        {RUN("starcrypt-mod"), "say what to do"},
        {RUN("starcrypt-mod", "shwo", "hero"), "did you mean \"show\"?"},
        {RUN("starcrypt-mod", "show"), "show needs a path"},
        {RUN("starcrypt-mod", "show", "hero", "game"), "unexpected argument \"game\""},
        {RUN("starcrypt-mod", "show", "hero", "--default"), "did you mean \"--defaults\"?"},
        {RUN("starcrypt-mod", "new", ""), "new needs a folder"},
        {RUN("starcrypt-mod", "new", folder, "--example", "racing"), "platformer or topdown, not \"racing\""},
        {RUN("starcrypt-mod", "new", folder, "--mod", "a"), "--mod is for the command \"show\""},
        {RUN("starcrypt-mod", "schema", "out.json"), "unexpected argument \"out.json\""},
        {RUN("starcrypt-mod", "reference", "action"), "conditions or pattern-actions, not \"action\""},
        {RUN("starcrypt-mod", "reference", "--manifest"), "--manifest is for the command \"schema\""},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(cases[i].outcome.err, cases[i].message);
        assert_string_equal(cases[i].outcome.out, "");
        assert_int_equal(cases[i].outcome.status, 2);
    }
}

TEST(it_has_help_with_examples_and_a_version)
{
    assert_contains(RUN("starcrypt-mod", "show", "--help").out, "Examples:\n  starcrypt-mod new my-mod\n");
    assert_contains(RUN("starcrypt-mod", "--version").out, "starcrypt-mod ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_generated_files_are_up_to_date),

        cmocka_unit_test(wrong_usage_exits_with_2_and_says_what_is_wrong),
        cmocka_unit_test(it_has_help_with_examples_and_a_version),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
