// Follows the tutorial in an empty folder: it saves each file that the page gives, and runs each of its commands.
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

static const char *folder;

// The game has no window here, so it plays for two seconds and leaves a picture.
static Outcome run_there(const char *commands)
{
    const char *script = formatted("cd \"$0\"; export PATH=\"$1:$PATH\" HOME=$PWD; unset XDG_DATA_HOME\n"
                                   "starcrypt() { command starcrypt \"$@\" --steps 120 --screenshot last.png; }\n%s",
                                   commands);
    Outcome outcome = RUN("bash", "-ec", script, folder, TEST_BIN);
    if (outcome.status != 0 || strstr(outcome.err, "warning")) {
        fail_msg("%s\ngave %d:\n%s%s", commands, outcome.status, outcome.out, outcome.err);
    }
    return outcome;
}

static int follow(void **state)
{
    (void)state;
    folder = scratch_folder();
    for (const char *at = read_text(TEST_HOME "/docs/making/tutorial.md"); (at = strstr(at, "\n```"));) {
        const char *start = strchr(at + 1, '\n') + 1;
        const char *end = strstr(start, "\n```");
        const char *block = arena_text(testing_arena(), start, (size_t)(end - start) + 1);
        if (strncmp(at, "\n```sh\n", strlen("\n```sh\n")) == 0) {
            // The validator decodes every sound of the built-in pack, so only the long run follows those commands.
            run_there(formatted("%s%s", SWEEP("starcrypt-validate() { :; }\n", ""), block));
        } else {
            assert_memory_equal(block, "// moths/", strlen("// moths/"));
            write_text(folder, arena_text(testing_arena(), block + 3, strcspn(block + 3, "\n")), block);
        }
        at = end + 1;
    }
    return 0;
}

#define INSTALLED "--mod .local/share/starcrypt/mods/moths.zip"

TEST(the_installed_mod_has_a_boss_whose_second_phase_the_autopilot_gets_through)
{
    const char *events = run_there("starcrypt-sim run " INSTALLED " --enemy mothQueen --autopilot --events").out;
    assert_contains(events, quoted("'event':'phase','target':'mothQueen','number':2"));
    assert_contains(events, quoted("'weapon':'queenFan'"));
    assert_contains(events, quoted("'weapon':'queenSpiral'"));
    assert_contains(events, quoted("'status':'won'"));
}

// Returns the step of a moth's shot, counted from 0, in the simulator's events.
static long step_of_shot(const char *events, int32_t number)
{
    const char *at = events;
    for (int32_t i = 0; i <= number; i++) {
        at = strstr(at + 1, quoted("'weapon':'wingDust'"));
        assert_non_null(at);
    }
    while (at > events && *at != '{') {
        at--;
    }
    return strtol(at + strlen("{\"step\":"), NULL, 10);
}

TEST(a_moth_fires_with_the_timing_that_the_page_states)
{
    const char *events =
        run_there("starcrypt-sim run " INSTALLED " --enemy dustMoth --invulnerable --steps 600 --events").out;
    long first = step_of_shot(events, 0);
    long gap = step_of_shot(events, 1) - first;
    assert_in_range(first, 2 * 61, 2 * 121 + 1);
    assert_int_equal(step_of_shot(events, 2), first + 2 * gap);
    assert_contains(read_text(formatted("%s/moths/content/moths.json", folder)), formatted("%ld steps apart", gap));
}

TEST(the_texts_that_it_says_to_change_are_there)
{
    assert_contains(read_text(formatted("%s/moths/content/my-mod.json", folder)),
                    "\"count\": 3, \"spreadDegrees\": 36");
    assert_contains(read_text(formatted("%s/moths/content/moths.json", folder)), "\"scavSway\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_installed_mod_has_a_boss_whose_second_phase_the_autopilot_gets_through),
        cmocka_unit_test(a_moth_fires_with_the_timing_that_the_page_states),
        cmocka_unit_test(the_texts_that_it_says_to_change_are_there),
    };
    return cmocka_run_group_tests(tests, follow, NULL);
}
