// Checks that the validator warns of a checkpoint at which the hero would die again, and of no other.
#include "support/testing.h"

// The floor reaches from x = 0 to 150.
static const char *warnings(const char *checkpoint, const char *more)
{
    const char *pack = scratch_folder();
    write_text(
        pack, "content/game.json",
        quoted(formatted(
            "{'scenes': {'s': {'solids': [{'left': 0, 'top': 400, 'width': 150, 'height': 40}],"
            "'objects': [{'prefab': 'platformerCharacter', 'position': [100, 384]}, {'prefab': 'checkpoint', %s}%s]}}}",
            checkpoint, more)));
    Outcome outcome = RUN("starcrypt-validate", pack);
    return formatted("%s%s", outcome.out, outcome.err);
}

static const char pit[] = ", {'prefab': 'killZone', 'position': [0, 700]}";

TEST(a_checkpoint_over_a_pit_gets_a_warning)
{
    assert_contains(warnings("'position': [210, 420]", pit), "at (210, 420), ends in a kill zone");
    assert_contains(warnings("'position': [210, 420]", ""), "falls without end");
}

TEST(a_checkpoint_over_a_floor_or_with_a_safe_spawn_point_gets_none)
{
    assert_contains(warnings("'position': [50, 100]", pit), "0 warnings");
    assert_contains(warnings("'position': [210, 420], 'components': {'checkpoint': {'spawnPoint': 'safe'}}",
                             formatted("%s, {'name': 'safe', 'position': [50, 380]}", pit)),
                    "0 warnings");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_checkpoint_over_a_pit_gets_a_warning),
        cmocka_unit_test(a_checkpoint_over_a_floor_or_with_a_safe_spawn_point_gets_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
