// Recorded games that pin the rules. If one diverges, see golden/record.
#include "base/file.h"
#include "base/text.h"
#include "support/testing.h"

TEST(every_golden_replay_verifies_by_these_rules)
{
    const char *folder = TEST_HOME "/tests/storage/golden";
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
    assert_true(verified >= 6);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_golden_replay_verifies_by_these_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
