// Tests the trials of --play: the hero's life, their length, their threads, and what they record.
#include "support/play.h"
#include "validator/campaign.h"

#include <string.h>

static Campaign mixed(void)
{
    return campaign_create("{'waves': {'1': {'enemies': [gunner], 'bonuses': [courier]},"
                           "           '2': {'enemies': [gunner], 'fairLife': 2},"
                           "           'a/../b': {'after': 2, 'enemies': [gnat]},"
                           "           '5': {'enemies': [storm]}}}");
}

TEST(any_number_of_threads_gives_the_same_output_and_report)
{
    Campaign campaign = mixed();
    const char *report = formatted("%s/report.html", scratch_folder());
    Outcome alone = VALIDATE(campaign, "--jobs", "1", "--format", "json", "--report", report);
    const char *page = read_text(report);
    assert_int_equal(json_array_size(json_object_get(result_of(alone), "played")), 4);
    for (int32_t jobs = 2; jobs <= 8; jobs *= 4) {
        Outcome together = VALIDATE(campaign, "--jobs", formatted("%d", jobs), "--format", "json", "--report", report);
        assert_string_equal(together.out, alone.out);
        assert_string_equal(read_text(report), page);
    }
    assert_int_equal(VALIDATE(campaign, "--play", "--jobs", "0").status, 2);
}

TEST(the_table_is_the_result_and_progress_goes_to_standard_error)
{
    Outcome outcome = VALIDATE(mixed(), "--play");
    assert_contains(outcome.out, "life  result ");
    assert_contains(outcome.out, "  a/../b\n");
    assert_contains(outcome.out, "The autopilot cleared 4 of 4 waves.\n");
    assert_contains(outcome.err, "##] 4/4 waves\n");
    assert_null(strstr(outcome.out, "Playing"));
}

// The hero does no damage for a minute and a half, which without the cutscene would count as hopeless.
TEST(a_long_cutscene_is_waited_for)
{
    json_t *result = PLAYED(campaign_create(
        "{'hero': {'components': {'rules': {'start': {'repeat': 90, 'do': {'say': 'And another thing.'}}}}},"
        " 'waves': {'1': {'enemies': [gnat]}}}"));
    assert_string_equal(OUTCOME(result, 0), "cleared");
    assert_string_equal(said(result, "autopilot-failed"), "");
}

TEST(the_json_gives_each_fraction_in_its_shortest_form)
{
    Campaign campaign = campaign_create("{'waves': {'1': {'enemies': [gnat], 'fairLife': 17.06}}}");
    assert_contains(VALIDATE(campaign, "--play", "--format", "json").out, "\"life\":17.06,");
}

TEST(each_wave_has_the_life_that_earlier_bonus_ships_carry_even_after_a_failure)
{
    json_t *result = PLAYED(campaign_create(
        "{'game': {'difficulty': 'easy', 'difficulties': {'easy': {'extraLife': 1}}},"
        " 'enemies': {'storm': {'life': 1000}},"
        " 'waves': {'1': {'bonuses': [courier]},"
        "           '2': {'enemies': [storm],"
        "                 'bonuses': [{'id': 'courier', 'position': {'x': 99, 'y': 50}, 'formation': {'count': 3}}]},"
        "           '3': {'enemies': [gnat]}}}"));
    assert_near(NUMBER(result, 0, "life"), 2);
    assert_near(NUMBER(result, 1, "life"), 4);
    assert_string_equal(OUTCOME(result, 1), "died");
    assert_near(NUMBER(result, 2, "life"), 10);
    assert_string_equal(OUTCOME(result, 2), "cleared");
}

TEST(one_wave_alone_gives_the_figures_that_it_has_among_all)
{
    Campaign campaign = mixed();
    json_t *all = json_object_get(PLAYED(campaign), "played");
    json_t *one = json_object_get(result_of(VALIDATE(campaign, "--wave", "5", "--format", "json")), "played");
    assert_int_equal(json_array_size(one), 1);
    assert_true(json_equal(json_array_get(one, 0), json_array_get(all, 3)));

    Outcome unknown = VALIDATE(campaign, "--wave", "3");
    assert_int_equal(unknown.status, 2);
    assert_contains(unknown.err, "no wave is named \"3\"");
}

TEST(each_replay_verifies_and_shows_the_attempt_that_was_reported)
{
    const char *folder = formatted("%s/new/replays", scratch_folder());
    json_t *result = result_of(VALIDATE(mixed(), "--replays", folder, "--format", "json"));
    const char *const names[] = {"wave-1.json", "wave-2.json", "wave-a____b-3.json", "wave-5.json"};
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        const char *path = json_string_value(figure(result, i, NULL, "replay"));
        assert_string_equal(path, formatted("%s/%s", folder, names[i]));
        Outcome verified = RUN("starcrypt-sim", "verify", path, "--events");
        assert_int_equal(verified.status, 0);
        assert_contains(verified.out, formatted("{\"step\":%g,\"status\":", NUMBER(result, i, "steps")));
        assert_near(occurrences(verified.out, "\"damaged\",\"target\":\"hero\""), NUMBER(result, i, "hitsTaken"));
    }
    assert_true(NUMBER(result, 3, "hitsTaken") > 0);
    assert_true(NUMBER(result, 3, "peakBullets") > 0);
}

TEST(replays_that_cannot_be_written_are_one_error_and_are_not_listed)
{
    Outcome outcome = VALIDATE(mixed(), "--replays", write_text(scratch_folder(), "file", ""), "--format", "json");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.out, "{\"errors\":1,");
    assert_null(strstr(outcome.out, "\"replay\":"));
}

TEST(a_wave_that_fills_a_pool_or_has_its_rules_cut_gets_a_warning)
{
    json_t *result = PLAYED(campaign_create(
        "{'enemyWeapons': {'spray': {'speed': 1, 'intensity': 1, 'count': 300, 'spreadDegrees': 90}},"
        " 'enemies': {'sprayer': {'extends': 'gunner', 'weapons': [{'weapon': 'spray'}]},"
        "             'echo': {'extends': 'gnat', 'life': 9, 'components': {'rules': {"
        "                 'step': {'if': {'every': 5}, 'then': {'damage': 3}},"
        "                 'damaged': {'heal': 1}, 'healed': {'damage': 1}}}}},"
        " 'waves': {'1': {'enemies': [gnat]}, '2': {'enemies': [sprayer]}, '3': {'enemies': [echo]}}}"));
    assert_contains(said(result, "pool-full"), "of the wave \"2\" the pool of bullets is full");
    assert_int_equal(occurrences(said(result, "pool-full"), "\n"), 1);
    assert_contains(said(result, "step-cut"), "of the wave \"3\" the rules of \"echo\" were cut short");
}

TEST(nothing_is_played_while_the_content_has_errors)
{
    Outcome outcome = VALIDATE(campaign_create("{'waves': {'1': {'enemies': [gnta]}}}"), "--play");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "nothing is played until the errors are fixed");
    assert_null(strstr(outcome.out, "autopilot"));
}

TEST(a_reinforcement_that_comes_after_a_minute_is_fought_like_any_ship)
{
    json_t *result = PLAYED(campaign_create(
        "{'enemies': {'hulk': {'extends': 'gnat', 'life': 610}, 'twin': {'extends': 'gnat', 'life': 611}},"
        " 'waves': {'1': {'enemies': [{'id': 'hulk', 'position': {'x': 320, 'y': 200}},"
        "                             {'id': 'twin', 'position': {'x': 320, 'y': 200}, 'delay': 9000}]}}}"));
    assert_string_equal(OUTCOME(result, 0), "cleared");
}

TEST(a_minute_spent_on_a_boss_s_armour_is_not_wasted)
{
    json_t *result = PLAYED(campaign_create(
        "{'enemies': {'gnat': {'children': [{'position': {'y': 30}, 'body': {'width': 2000, 'height': 8},"
        "                                    'components': {'hurtbox': {}, 'health': {'life': 620, 'team': 1}}}]}},"
        " 'waves': {'1': {'enemies': [gnat]}}}"));
    assert_string_equal(OUTCOME(result, 0), "cleared");
}

// The hero dies at the same moment in each, with the same damage done and the same life to go.
TEST(a_death_counts_the_same_whether_the_life_left_is_on_the_field_or_still_to_come)
{
    skip_unless_long();
    json_t *result = PLAYED(campaign_create(
        "{'hero': {'life': 4},"
        " 'enemies': {'storm': {'life': 30}, 'whole': {'extends': 'storm', 'life': 60},"
        "             'armoured': {'extends': 'storm', 'life': 51, 'children': [{"
        "                 'position': {'y': 9}, 'body': {'width': 32, 'height': 2},"
        "                 'components': {'hurtbox': {}, 'health': {'life': 9, 'team': 1}}}]}},"
        " 'waves': {'1': {'enemies': [whole]},"
        "           '2': {'enemies': [{'id': 'storm', 'position': {'x': 320, 'y': 200}},"
        "                             {'id': 'storm', 'position': {'x': 320, 'y': 200}, 'delay': 9000}]},"
        "           '3': {'enemies': [armoured]}}}"));
    assert_string_equal(OUTCOME(result, 0), "died");
    assert_true(NUMBER(result, 0, "difficulty") > 8);
    assert_within(NUMBER(result, 1, "difficulty"), NUMBER(result, 0, "difficulty"), 0.5);
    assert_within(NUMBER(result, 2, "difficulty"), NUMBER(result, 0, "difficulty"), 0.5);
}

TEST(laseroid_is_cleared_in_at_least_95_of_its_100_waves)
{
    skip_unless_long();
#ifdef TEST_SANITIZED
    skip(); // it would take many minutes
#endif
    json_t *result = result_of(RUN("starcrypt-validate", laseroid_or_skip(), "--play", "--format", "json"));
    int32_t cleared = 0;
    for (int32_t i = 0; i < 100; i++) {
        cleared += json_is_true(figure(result, i, NULL, "cleared"));
    }
    print_message("cleared %d\n", cleared);
    assert_in_range(cleared, 95, 100);
    assert_string_equal(said(result, "endless-wave"), "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_number_of_threads_gives_the_same_output_and_report),
        cmocka_unit_test(the_table_is_the_result_and_progress_goes_to_standard_error),
        cmocka_unit_test(a_long_cutscene_is_waited_for),
        cmocka_unit_test(the_json_gives_each_fraction_in_its_shortest_form),
        cmocka_unit_test(each_wave_has_the_life_that_earlier_bonus_ships_carry_even_after_a_failure),
        cmocka_unit_test(one_wave_alone_gives_the_figures_that_it_has_among_all),
        cmocka_unit_test(each_replay_verifies_and_shows_the_attempt_that_was_reported),
        cmocka_unit_test(replays_that_cannot_be_written_are_one_error_and_are_not_listed),
        cmocka_unit_test(a_wave_that_fills_a_pool_or_has_its_rules_cut_gets_a_warning),
        cmocka_unit_test(nothing_is_played_while_the_content_has_errors),
        cmocka_unit_test(a_reinforcement_that_comes_after_a_minute_is_fought_like_any_ship),
        cmocka_unit_test(a_minute_spent_on_a_boss_s_armour_is_not_wasted),
        cmocka_unit_test(a_death_counts_the_same_whether_the_life_left_is_on_the_field_or_still_to_come),
        cmocka_unit_test(laseroid_is_cleared_in_at_least_95_of_its_100_waves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
