// Tests the errors and warnings that playing gives, their words and their places.
#include "support/play.h"
#include "validator/campaign.h"

#include <string.h>

TEST(an_endless_wave_is_an_error_at_the_ship_to_blame_and_the_rest_are_played)
{
    Campaign campaign = campaign_create(
        "{'enemies': {'ghost': {'components': {'hurtbox': {'multiplier': 0}}}},"
        " 'waves': {'1': {'enemies': [{'id': 'gnat', 'position': {'x': 320, 'y': 50}, 'formation': {'count': 4}},"
        "                             {'id': @'ghost', 'position': {'x': 320, 'y': 99}, 'delay': 300}]},"
        "           '2': {'enemies': [gnat]}}}");
    Outcome outcome = VALIDATE(campaign, "--play", "--format", "json");
    json_t *result = result_of(outcome);
    assert_int_equal(outcome.status, 1);
    assert_string_equal(
        said(result, "endless-wave"),
        formatted("error %s waves.1.enemies[1].id: wave 1 can never end, because of the enemy \"ghost\": "
                  "no shot can hurt it, as it has no active hurtbox with a multiplier above 0\n",
                  campaign.mod.mark));
    assert_string_equal(said(result, "autopilot-failed"), "");
    assert_string_equal(OUTCOME(result, 0), "cannot end");
    assert_true(json_is_false(figure(result, 0, NULL, "cleared")));
    assert_string_equal(OUTCOME(result, 1), "cleared");
}

TEST(a_bonus_ship_can_be_to_blame_too)
{
    Campaign campaign = campaign_create("{'bonusShips': {'courier': {'hitBox': {'offset': {'y': -900}}}},"
                                        " 'waves': {'1': {'enemies': [gnat], 'bonuses': [courier]}}}");
    assert_contains(said(PLAYED(campaign), "endless-wave"),
                    "waves.1.bonuses[0].id: wave 1 can never end, because of the bonus ship \"courier\": no shot can "
                    "reach it");
}

TEST(a_wave_that_kills_the_autopilot_is_a_warning_that_does_not_call_it_impossible)
{
    Campaign campaign = campaign_create("{'waves': {@'1': {'enemies': [storm]}}}");
    Outcome outcome = VALIDATE(campaign, "--play", "--format", "json");
    assert_int_equal(outcome.status, 0);
    assert_string_equal(said(result_of(outcome), "autopilot-failed"),
                        formatted("warning %s waves.1: the autopilot failed to clear wave 1: it died after 1 s, "
                                  "starting with life 1; a person may still manage it\n",
                                  campaign.mod.mark));
}

TEST(a_wave_that_would_take_hours_is_given_up_after_a_minute)
{
    json_t *result =
        PLAYED(campaign_create("{'enemies': {'gnat': {'life': 100000}}, 'waves': {'1': {'enemies': [gnat]}}}"));
    assert_string_equal(OUTCOME(result, 0), "out of time");
    assert_near(NUMBER(result, 0, "steps"), 3600);
    assert_contains(said(result, "autopilot-failed"), "it would take more than 10 minutes; a person may still");
    assert_string_equal(said(result, "endless-wave"), "");
}

// The hero takes a hit for every 5 life of a storm, whatever it does.
static json_t *storms(const char *first, const char *second)
{
    return PLAYED(campaign_create("{'hero': {'life': 99},"
                                  " 'enemies': {'storm': {%s}, 'next': {'extends': 'storm', %s}},"
                                  " 'waves': {'1': {'enemies': [storm]}, '2': {'enemies': [gnat]},"
                                  "           '3': {'enemies': [next]}}}",
                                  first, second));
}

TEST(a_wave_far_harder_than_those_just_before_it_is_a_jump)
{
    json_t *result = storms("'life': 12", "'life': 42");
    assert_within(NUMBER(result, 0, "difficulty"), 2, 0.5);
    assert_within(NUMBER(result, 1, "difficulty"), 0, 0.1);
    assert_within(NUMBER(result, 2, "difficulty"), 8, 0.5);
    const char *warning = said(result, "difficulty-jump");
    assert_ptr_equal(strstr(warning, "warning "), warning);
    assert_contains(warning, "at wave 3; the hardest of the waves just before it, wave 1, is 2.");
}

TEST(a_hard_first_wave_a_climb_after_a_rest_and_a_boss_are_no_jumps)
{
    skip_unless_long();
    assert_string_equal(said(storms("'life': 42", "'life': 62"), "difficulty-jump"), "");
    assert_string_equal(said(storms("'life': 12", "'life': 42, 'lifeBar': 'boss'"), "difficulty-jump"), "");
    assert_contains(said(storms("'life': 12", "'life': 82, 'lifeBar': 'boss'"), "difficulty-jump"), "at wave 3;");
}

TEST(waves_with_a_fair_life_are_also_played_at_it_and_warned_of_if_it_is_too_little)
{
    Campaign campaign = campaign_create("{'upgrades': {'core': {'life': 20}},"
                                        " 'waves': {'1': {'bonuses': [courier]},"
                                        "           @'2': {'enemies': [storm], 'fairLife': 2},"
                                        "           '3': {'enemies': [storm], 'fairLife': 5},"
                                        "           '4': {'enemies': [storm]}}}");
    json_t *result = PLAYED(campaign);
    assert_string_equal(said(result, "unfair-retry"),
                        formatted("warning %s waves.2: a retry of wave 2 may start with life 2, and with that the "
                                  "autopilot's human skill cleared it 0 of 4 times; raise its \"fairLife\"\n",
                                  campaign.mod.mark));
    assert_null(json_object_get(json_array_get(json_object_get(result, "played"), 0), "fair"));
    assert_near(NUMBER(result, 1, "life"), 21);
    assert_int_equal(json_integer_value(figure(result, 1, "human", "cleared")), 8);
    assert_int_equal(json_integer_value(figure(result, 1, "fair", "cleared")), 0);
    for (int32_t wave = 2; wave <= 3; wave++) {
        assert_near(json_number_value(figure(result, wave, "fair", "life")), 5);
        assert_int_equal(json_integer_value(figure(result, wave, "fair", "attempts")), 4);
        assert_int_equal(json_integer_value(figure(result, wave, "fair", "cleared")), 4);
        assert_within(json_number_value(figure(result, wave, "fair", "seconds")), 1.3, 0.3);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_endless_wave_is_an_error_at_the_ship_to_blame_and_the_rest_are_played),
        cmocka_unit_test(a_bonus_ship_can_be_to_blame_too),
        cmocka_unit_test(a_wave_that_kills_the_autopilot_is_a_warning_that_does_not_call_it_impossible),
        cmocka_unit_test(a_wave_that_would_take_hours_is_given_up_after_a_minute),
        cmocka_unit_test(a_wave_far_harder_than_those_just_before_it_is_a_jump),
        cmocka_unit_test(a_hard_first_wave_a_climb_after_a_rest_and_a_boss_are_no_jumps),
        cmocka_unit_test(waves_with_a_fair_life_are_also_played_at_it_and_warned_of_if_it_is_too_little),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
