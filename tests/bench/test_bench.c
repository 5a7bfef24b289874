// Runs the benchmark quickly. Its workloads check their own work, so this shows that each does what its row says.
#include "support/testing.h"

#include <string.h>

static int32_t count_of(const char *text, const char *part)
{
    int32_t count = 0;
    for (const char *at = strstr(text, part); at; at = strstr(at + 1, part)) {
        count++;
    }
    return count;
}

static const char *output_of(Outcome outcome)
{
    if (outcome.status != 0) {
        fail_msg("status %d:\n%s", outcome.status, outcome.err);
    }
    return outcome.out;
}

TEST(a_quick_run_has_every_row_and_times_nothing)
{
    skip_unless_long();
    static const char *const rows[] = {
        "| workload | ours | baseline | ratio | target | result |",
        "| 100,000 straight bullets | - | bare C | - | at most 1.5x |",
        "| 100,000 straight bullets | - | Node | - | at most 0.2x",
        "| 1,000,000 straight bullets | - | bare C | - | at most 1.5x |",
        "| 1,000,000 straight bullets: memory |",
        "| 100,000 curving bullets | - | ours, straight | - | at most 4x | not timed |",
        "| 100,000 accelerating bullets |",
        "| 100,000 bullets with a lifetime | - | ours, straight | - | at most 1.3x | not timed |",
        "| 100,000 weaving bullets |",
        "| 100,000 scripted bullets, on a new course every 20 steps | - | libbulletml | - | at most 0.05x",
        "| 100,000 scripted bullets, on a new course every 60 steps | - | ours, straight | - | at most 5x |",
        "| 70,000 bullets in a walled tile map with pillars | - | ours, in the open | - | at most 3x |",
        "| the same with 100 moving solids |",
        "| the same solids crowded into one screen |",
        "| piercing bullets through 1,000 enemies | - | a tenth | - | at most 13x |",
        "| lasers through 1,000 enemies on one spot |",
        "| 1,000 crates that start on one spot |",
        "| 100,000 homing bullets |",
        "| 10,000 hero bullets among 1,000 enemies | - | a tenth | - | at most 13x | not timed |",
        "| 2,000 kit characters in a tile map | - | a tenth | - | at most 13x | not timed |",
        "| 20,000 objects: 5,000 parents with three bobbing children each | - | bare C | - | at most 1.1x |",
        "| submitting 20,000 sprites |",
        "| the busiest boss fight at 1280x720, with no GPU: the median frame |",
        "| the busiest dungeon fight at 1280x720, with no GPU: the median frame |",
        "| loading ten times laseroid: time | - | laseroid | - | at most 12x |",
        "| loading and validating it: memory |",
        "| 1,000 mistyped ids among 10,000 | - | a tenth | - | at most 13x | not timed |",
        "| steps a second on the campaign | not timed |",
        "| a snapshot and a restore, with 100,000 bullets |",
        "| a save of 48,000 bullets: the frame's share | - | the whole write |",
        "| another pack's save, beside six of those | - | an empty save folder |",
        "| start-up, ",
        "| peak memory at the title |",
        "| processor use when paused |",
        "\nHardware: ",
    };
    const char *output = output_of(RUN("starcrypt-bench", "--quick"));
    for (int32_t i = 0; i < COUNT_OF(rows); i++) {
        assert_contains(output, rows[i]);
    }
    assert_int_equal(count_of(output, "| met |") + count_of(output, "missed"), 0);
}

TEST(only_the_workloads_named_are_run)
{
    const char *output = output_of(RUN("starcrypt-bench", "--quick", "characters", "steering", "crowd"));
    assert_int_equal(count_of(output, "| not timed |"), 7);
}

TEST(rows_without_laseroid_are_skipped)
{
    const char *absent = formatted("%s/absent", scratch_folder());
    const char *output = output_of(RUN("starcrypt-bench", "loading", "--laseroid", absent));
    assert_int_equal(count_of(output, "| skipped: laseroid was not found"), 4);
}

TEST(rows_without_node_are_skipped)
{
    const char *path = formatted("PATH=%s", scratch_folder());
    const char *program = TEST_BIN "/starcrypt-bench";
    const char *output = output_of(RUN("env", path, program, "--quick", "bullets", "objects"));
    assert_int_equal(count_of(output, "| skipped: node was not found |"), 2);
}

TEST(a_workload_that_cannot_do_its_work_fails)
{
    Outcome outcome = RUN("starcrypt-bench", "--quick", "loading", "--laseroid", scratch_folder());
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "the workload loading FAILED");
}

TEST(the_command_line_is_as_the_other_programs_have_it)
{
    assert_contains(output_of(RUN("starcrypt-bench", "--help")), "\n  steering ");
    assert_contains(output_of(RUN("starcrypt-bench", "--version")), "starcrypt-bench ");
    Outcome outcome = RUN("starcrypt-bench", "bulets");
    assert_int_equal(outcome.status, 2);
    assert_contains(outcome.err, "no workload is named \"bulets\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_quick_run_has_every_row_and_times_nothing),
        cmocka_unit_test(only_the_workloads_named_are_run),
        cmocka_unit_test(rows_without_laseroid_are_skipped),
        cmocka_unit_test(rows_without_node_are_skipped),
        cmocka_unit_test(a_workload_that_cannot_do_its_work_fails),
        cmocka_unit_test(the_command_line_is_as_the_other_programs_have_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
