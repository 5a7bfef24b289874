// Checks that an unoptimised gcc build of the simulator and an optimised clang one play the same game, to the bit.
#include "support/play.h"

static const char *input_file(uint64_t seed, int32_t steps)
{
    const char *changes = "{'step': 0}";
    for (int32_t step = 1; step < steps; step += 40) {
        InputState input = play_random_input(seed, step);
        Vec2 pointer = input_pointer(&input);
        changes = formatted("%s, {'step': %d, 'moveX': %g, 'moveY': %g, 'fire': %s, 'pointer': {'x': %g, 'y': %g}}",
                            changes, step, input.move_x / 127.0, input.move_y / 127.0, input.held ? "true" : "false",
                            (double)pointer.x, (double)pointer.y);
    }
    return write_text(scratch_folder(), "input.json", quoted(formatted("[%s]", changes)));
}

static void compare(const char *pack, const char *wave, int32_t seed, const char *option, const char *value)
{
    const char *input = input_file((uint64_t)seed, 2000);
    const char *const programs[] = {SIM_GCC, SIM_CLANG};
    Outcome outcomes[2];
    for (int32_t i = 0; i < 2; i++) {
        outcomes[i] = RUN(programs[i], "run", "--pack", pack, "--wave", wave, "--seed", formatted("%d", seed),
                          "--input", input, "--steps", formatted("%d", 300 + 170 * seed), "--events", option, value);
        assert_int_equal(outcomes[i].status, 0);
    }
    assert_contains(outcomes[0].out, "\"event\":\"damaged\"");
    assert_contains(outcomes[0].out, "\"hash\":");
    assert_string_equal(outcomes[0].out, outcomes[1].out);
}

TEST(they_agree_on_every_kind_of_weapon_and_movement)
{
    skip_unless_long();
    const char *const waves[] = {"1", "ambush", "4", "5", "7"};
    for (int32_t seed = 0; seed < 10; seed++) {
        compare(PLAY_VARIED_PACK, waves[seed % COUNT_OF(waves)], seed, seed % 2 ? "--difficulty" : "--life",
                seed % 2 ? "hard" : "30");
    }
}

TEST(they_agree_on_scenes)
{
    skip_unless_long();
    const char *const scenes[] = {"deck", "hold", "core", "gate", "foundry", "vault"};
    const char *changes = "";
    for (int32_t step = 0; step < 1500; step += 25) {
        changes =
            formatted("%s{'step': %d, 'moveX': %g, 'moveY': %g, 'jump': %s, 'attack': %s},", changes, step,
                      step % 175 ? 1 : -0.3, sin(step) / 2, step % 75 ? "true" : "false", step % 50 ? "true" : "false");
    }
    const char *input = write_text(scratch_folder(), "input.json", quoted(formatted("[%s]", changes)));
    for (int32_t i = 0; i < COUNT_OF(scenes); i++) {
        Outcome first = RUN(SIM_GCC, "run", "--scene", scenes[i], "--input", input, "--steps", "1500", "--events");
        Outcome second = RUN(SIM_CLANG, "run", "--scene", scenes[i], "--input", input, "--steps", "1500", "--events");
        assert_contains(first.out, "\"event\":\"hitWall\"");
        assert_string_equal(first.out, second.out);
    }
}

TEST(they_agree_on_laseroid)
{
    skip_unless_long();
    for (int32_t seed = 1; seed <= 8; seed++) {
        compare(laseroid_or_skip(), formatted("%d", seed * 25 / 2), seed, "--life", formatted("%d", seed * 6));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(they_agree_on_every_kind_of_weapon_and_movement),
        cmocka_unit_test(they_agree_on_scenes),
        cmocka_unit_test(they_agree_on_laseroid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
