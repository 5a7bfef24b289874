// Plays recorded games, so that any change to the rules is noticed. If one diverges, see golden/record.
#include "base/file.h"
#include "base/text.h"
#include "support/testing.h"

#include <jansson.h>

static void verify_every_replay_in(const char *folder, int32_t expected)
{
    FileList files;
    assert_true(file_list(testing_arena(), folder, &files));
    int32_t verified = 0;
    for (int32_t i = 0; i < files.count; i++) {
        if (text_ends_with_folded(files.names[i], ".json")) {
            Outcome outcome = RUN("starcrypt-sim", "verify", formatted("%s/%s", folder, files.names[i]));
            assert_string_equal(outcome.err, "");
            assert_int_equal(outcome.status, 0);
            verified++;
        }
    }
    assert_int_equal(verified, expected);
}

TEST(every_golden_replay_verifies_by_these_rules)
{
    verify_every_replay_in(TEST_HOME "/tests/storage/golden", 7);
}

// The first release recorded these. They are never recorded again.
TEST(every_replay_of_rules_1_ends_as_it_did)
{
    verify_every_replay_in(TEST_HOME "/tests/storage/rules1", 6);
}

TEST(a_replay_of_rules_1_that_ends_differently_says_so)
{
    json_t *replay = json_load_file(TEST_HOME "/tests/storage/rules1/boss.json", 0, NULL);
    json_t *segment = json_array_get(json_object_get(replay, "segments"), 0);
    json_object_set_new(json_object_get(json_object_get(segment, "state"), "world"), "score", json_integer(5));
    const char *path = formatted("%s/changed.json", scratch_folder());
    assert_int_equal(json_dump_file(replay, path, JSON_COMPACT), 0);
    json_decref(replay);
    Outcome outcome = RUN("starcrypt-sim", "verify", path);
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "does not end as it was recorded; it was played by version 1 of the rules");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_golden_replay_verifies_by_these_rules),
        cmocka_unit_test(every_replay_of_rules_1_ends_as_it_did),
        cmocka_unit_test(a_replay_of_rules_1_that_ends_differently_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
