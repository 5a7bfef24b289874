// Tests the command line that the programs share.
#include "cli/app_options.h"
#include "game/game.h"
#include "support/testing.h"

#include <string.h>

static const char *const programs[] = {"starcrypt-sim", "starcrypt-validate"};

TEST(help_with_examples_and_the_version_go_to_standard_output)
{
    for (int32_t i = 0; i < COUNT_OF(programs); i++) {
        Outcome help = RUN(programs[i], "--nonsense", "--help");
        assert_int_equal(help.status, 0);
        assert_contains(help.out, formatted("Usage: %s ", programs[i]));
        assert_contains(help.out, formatted("Examples:\n  %s", programs[i]));
        assert_contains(help.out, "--mod DIR");
        assert_string_equal(help.err, "");

        Outcome version = RUN(programs[i], "--version");
        assert_int_equal(version.status, 0);
        assert_contains(version.out, formatted("%s 0.", programs[i]));
    }
}

TEST(wrong_usage_exits_with_2_and_names_the_cause_on_standard_error)
{
    const struct {
        const char *arguments[5];
        const char *message;
    } cases[] = {
        {{"starcrypt-sim"}, "say what to do: starcrypt-sim run"},
        {{"starcrypt-sim", "walk"}, "unknown command \"walk\""},
        {{"starcrypt-sim", "flor", "--count", "2"}, "unknown command \"flor\""},
        {{"starcrypt-sim", "run", scratch_folder()}, "put --pack or --mod before a folder"},
        {{"starcrypt-sim", "run", "--step", "5"}, "unknown option \"--step\"; did you mean \"--steps\"?"},
        {{"starcrypt-sim", "run", "--strict"}, "unknown option \"--strict\"\n"},
        {{"starcrypt-sim", "run", "--steps"}, "--steps needs a value"},
        {{"starcrypt-sim", "run", "--pack", "--events"}, "--pack needs a value"},
        {{"starcrypt-sim", "run", "--events=1"}, "--events takes no value"},
        {{"starcrypt-sim", "run", "--steps", "-1"}, "--steps must be a whole number"},
        {{"starcrypt-sim", "run", "--seed", "18446744073709551616"}, "--seed must be a whole number"},
        {{"starcrypt-sim", "run", "--life", "1,5"}, "--life must be a number"},
        {{"starcrypt-sim", "run", "--life", "nan"}, "--life must be a number"},
        {{"starcrypt-validate", "--format", "xml"}, "--format must be text or json, not \"xml\""},
        {{"starcrypt-validate", "a", "--pack", "b"}, "there are two packs"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Outcome outcome = child_wait(child_start(cases[i].arguments));
        assert_contains(outcome.err, cases[i].message);
        assert_contains(outcome.err, formatted("Try \"%s --help\"", cases[i].arguments[0]));
        assert_string_equal(outcome.out, "");
        assert_int_equal(outcome.status, 2);
    }
}

TEST(the_games_options_are_read_in_both_forms)
{
    Schema schema = game_schema();
    char *arguments[] = {"starcrypt",
                         "--mod",
                         "a",
                         "--mod=b=c",
                         "--size",
                         "800x600",
                         "--seed=18446744073709551615",
                         "--life",
                         "2.5",
                         "--fullscreen",
                         "--screenshot",
                         "x.png",
                         NULL};
    AppOptions options;
    assert_int_equal(app_options_parse(COUNT_OF(arguments) - 1, arguments, &schema, &options), NONE);
    assert_int_equal(options.content.mod_count, 2);
    assert_string_equal(options.content.mods[1], "b=c");
    assert_true(options.width == 800);
    assert_true(options.height == 600);
    assert_true(options.fullscreen);
    assert_true(options.start.has_seed);
    assert_true(options.start.seed == UINT64_MAX);
    assert_true(options.start.life == 2.5F);
    assert_string_equal(options.screenshot, "x.png");
    assert_int_equal(options.start.steps, NONE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(help_with_examples_and_the_version_go_to_standard_output),
        cmocka_unit_test(wrong_usage_exits_with_2_and_names_the_cause_on_standard_error),
        cmocka_unit_test(the_games_options_are_read_in_both_forms),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
