// examples/bobbing, from end to end.
#include "support/play.h"

static const char pack[] = PLAY_VARIED_PACK;
static const char example_mod[] = TEST_HOME "/examples/bobbing/mod";

static Outcome run(const char *program, const char *const *more)
{
    const char *arguments[16] = {program, "run", "--pack", pack, "--mod", example_mod};
    int32_t count = 6;
    while (*more) {
        arguments[count++] = *more++;
    }
    return child_wait(child_start(arguments));
}

static double buoy_y(Outcome outcome, size_t buoy)
{
    assert_int_equal(outcome.status, 0);
    json_t *state = json_loads(outcome.out, 0, NULL);
    json_t *objects = json_object_get(state, "objects");
    double y = json_number_value(json_object_get(json_array_get(objects, json_array_size(objects) - 2 + buoy), "y"));
    json_decref(state);
    return y;
}

TEST(a_registered_component_runs_with_the_settings_that_json_gives_it)
{
    Outcome outcome = run("starcrypt-bobbing", ARGUMENTS("--wave", "buoys", "--steps", "30"));
    assert_near(buoy_y(outcome, 0), 120);
    assert_near(buoy_y(outcome, 1), 80);
    assert_string_equal(outcome.err, "");
}

TEST(its_state_is_saved_and_loaded)
{
    const char *folder = scratch_folder();
    run("starcrypt-bobbing", ARGUMENTS("--wave", "buoys", "--steps", "47", "--save-dir", folder, "--save", "a"));
    assert_contains(read_text(saved_store(folder)), "\"age\":47");
    Outcome resumed = run("starcrypt-bobbing", ARGUMENTS("--steps", "43", "--save-dir", folder, "--load", "a"));
    assert_near(buoy_y(resumed, 0), 80);
    assert_string_equal(resumed.out, run("starcrypt-bobbing", ARGUMENTS("--wave", "buoys", "--steps", "90")).out);

    Outcome refused = run("starcrypt-sim", ARGUMENTS("--save-dir", folder, "--load", "a"));
    assert_int_equal(refused.status, 1);
    assert_contains(refused.err, "cannot read the save's \"bobbing components\"");
}

TEST(its_settings_are_checked_like_any_other)
{
    const char *mod = scratch_folder();
    write_text(mod, "content/a.json", quoted("{'enemies': {'buoy': {'components': {'bobbing': {'period': 0}}}}}"));
    Outcome outcome = run("starcrypt-bobbing", ARGUMENTS("--mod", mod));
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "\"period\" must be from 1 to 100000, not 0");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_registered_component_runs_with_the_settings_that_json_gives_it),
        cmocka_unit_test(its_state_is_saved_and_loaded),
        cmocka_unit_test(its_settings_are_checked_like_any_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
