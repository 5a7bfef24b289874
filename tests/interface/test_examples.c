// Plays the programs in examples/ from end to end, and checks that the manual quotes their real code.
#include "support/play.h"

#include <string.h>

static const char magnet_mod[] = TEST_HOME "/examples/magnet/mod";
static const char meteors_mod[] = TEST_HOME "/examples/meteors/mod";

#define MAGNET(...) RUN("starcrypt-magnet", "run", "--mod", magnet_mod, __VA_ARGS__)
#define METEORS(...) RUN("starcrypt-meteors", "run", "--mod", meteors_mod, __VA_ARGS__)

static const char *json_file(const char *json)
{
    return write_text(scratch_folder(), "file.json", quoted(json));
}

static const char *mod_of(const char *json)
{
    const char *mod = scratch_folder();
    write_text(mod, "content/a.json", quoted(json));
    return mod;
}

// The three bolts are the last objects of the scene.
static double bolt_x(Outcome outcome, size_t bolt)
{
    assert_string_equal(outcome.err, "");
    json_t *state = json_loads(outcome.out, 0, NULL);
    json_t *objects = json_object_get(state, "objects");
    double x = json_number_value(json_object_get(json_array_get(objects, json_array_size(objects) - 3 + bolt), "x"));
    json_decref(state);
    return x;
}

TEST(the_magnet_pulls_the_metal_in_its_range)
{
    Outcome outcome = MAGNET("--scene", "scrapyard", "--steps", "10");
    assert_near(bolt_x(outcome, 0), 360);
    assert_near(bolt_x(outcome, 1), 520);
    assert_contains(outcome.out, quoted("'status':'playing'"));
}

TEST(the_action_flips_the_magnet_and_a_save_keeps_that)
{
    const char *folder = scratch_folder();
    const char *input = json_file("[{'step': 10, 'attack': true}]");
    Outcome saved =
        MAGNET("--scene", "scrapyard", "--input", input, "--steps", "15", "--save-dir", folder, "--save", "a");
    Outcome resumed = MAGNET("--steps", "5", "--save-dir", folder, "--load", "a");
    assert_near(bolt_x(resumed, 0), bolt_x(saved, 0) + 10);
}

TEST(the_condition_wins_the_scene_once_three_bolts_are_in_range)
{
    const char *input = json_file("[{'step': 0, 'moveX': 0.5}]");
    assert_contains(MAGNET("--scene", "scrapyard", "--input", input, "--steps", "200").out, quoted("'status':'won'"));
}

TEST(the_magnets_settings_are_checked_like_any_other)
{
    Outcome outcome = MAGNET("--mod", mod_of("{'prefabs': {'collector': {'components': {'magnet': {'range': -1}}}}}"));
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "\"range\" must be from 0 to 1000, not -1");
}

TEST(a_program_without_the_component_refuses_a_save_that_has_it)
{
    const char *folder = scratch_folder();
    const char *mod = mod_of("{'scenes': {'yard': {'objects': [{'components': {'magnet': {}}}]}}}");
    Outcome saved = RUN("starcrypt-magnet", "run", "--pack", mod, "--steps", "5", "--save-dir", folder, "--save", "a");
    assert_int_equal(saved.status, 0);
    Outcome refused = RUN("starcrypt-sim", "run", "--pack", mod, "--save-dir", folder, "--load", "a");
    assert_int_equal(refused.status, 1);
    assert_contains(refused.err, "cannot read the save's \"magnet components\"");
}

TEST(a_shower_is_won_by_surviving_and_its_replay_verifies)
{
    const char *replay = formatted("%s/run.json", scratch_folder());
    Outcome played = METEORS("--shower", "drizzle", "--invulnerable", "--record", replay);
    assert_string_equal(played.err, "");
    assert_contains(played.out, quoted("{'step':1200,'status':'won'"));
    assert_string_equal(RUN("starcrypt-meteors", "verify", replay).out, played.out);
}

TEST(a_heavy_shower_is_lost_by_standing_still)
{
    Outcome outcome = METEORS("--mod", mod_of("{'showers': {'drizzle': {'every': 1}}}"), "--shower", "drizzle");
    assert_contains(outcome.out, quoted("'status':'lost'"));
}

TEST(all_c_code_in_the_guides_comes_from_the_examples)
{
    static const char opening[] = "```c\n";
    const char *code = formatted("%s%s", read_text(TEST_HOME "/examples/magnet/main.c"),
                                 read_text(TEST_HOME "/examples/meteors/main.c"));
    const char *guides =
        formatted("%s%s", read_text(TEST_HOME "/CONTRIBUTING.md"), read_text(TEST_HOME "/docs/runtime/c-interface.md"));
    assert_contains(guides, opening);
    for (const char *at = guides; (at = strstr(at, opening));) {
        at += strlen(opening);
        assert_contains(code, arena_text(testing_arena(), at, (size_t)(strstr(at, "```") - at)));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_magnet_pulls_the_metal_in_its_range),
        cmocka_unit_test(the_action_flips_the_magnet_and_a_save_keeps_that),
        cmocka_unit_test(the_condition_wins_the_scene_once_three_bolts_are_in_range),
        cmocka_unit_test(the_magnets_settings_are_checked_like_any_other),
        cmocka_unit_test(a_program_without_the_component_refuses_a_save_that_has_it),
        cmocka_unit_test(a_shower_is_won_by_surviving_and_its_replay_verifies),
        cmocka_unit_test(a_heavy_shower_is_lost_by_standing_still),
        cmocka_unit_test(all_c_code_in_the_guides_comes_from_the_examples),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
