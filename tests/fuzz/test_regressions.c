// Runs each fuzzer's starting inputs, and those that once broke something. tools/fuzz does the fuzzing itself.
#include "base/file.h"
#include "fuzz/targets.h"
#include "support/testing.h"

#include <string.h>

static void run_inputs(void **state)
{
    const FuzzTarget *target = *state;
    const char *folder = formatted("%s/tests/fuzz/inputs/%s", TEST_HOME, target->name);
    FileList files;
    assert_true(file_list(testing_arena(), folder, &files));
    assert_true(files.count > 0);
    for (int32_t i = 0; i < files.count; i++) {
        size_t size = 0;
        const char *text = file_read(testing_arena(), formatted("%s/%s", folder, files.names[i]), 1 << 20, &size);
        assert_non_null(text);
        bool played = target->run(text, size);

        // A starting input that no longer loads would leave the fuzzer with only the error paths.
        if (!played && strncmp(files.names[i], "found-", strlen("found-")) != 0) {
            fail_msg("%s/%s is not played", folder, files.names[i]);
        }
    }
}

int main(void)
{
    struct CMUnitTest tests[FUZZ_TARGET_COUNT];
    for (int32_t i = 0; i < FUZZ_TARGET_COUNT; i++) {
        tests[i] = (struct CMUnitTest){.name = formatted("no_%s_input_breaks_anything", fuzz_targets[i].name),
                                       .test_func = run_inputs,
                                       .initial_state = (void *)&fuzz_targets[i]};
    }
    return cmocka_run_group_tests(tests, NULL, NULL);
}
