// The build's check that a folder of the runtime includes only those before it.
#include "support/testing.h"

static Outcome check(const char *source)
{
    const char *folder = scratch_folder();
    write_text(folder, "inner/file.h", source);
    const char *script = TEST_HOME "/cmake/check_layer.cmake";
    return RUN("cmake", formatted("-DFOLDER=%s", folder), "-DALLOWED=base,content", "-P", script);
}

TEST(earlier_layers_and_system_headers_are_allowed)
{
    assert_int_equal(
        check("#include \"base/text.h\"\n#include \"content/json/node.h\"\n#include <sys/stat.h>\n").status, 0);
}

TEST(an_include_that_reaches_too_far_fails_and_names_its_file)
{
    static const char *const sources[] = {
        "#include \"world/world.h\"\n",
        "  #  include \"../world/world.h\"\n",
        "#include <SDL.h>\n",
        "#include <SDL2/SDL_mixer.h>\n",
    };
    for (int32_t i = 0; i < COUNT_OF(sources); i++) {
        Outcome outcome = check(sources[i]);
        assert_int_not_equal(outcome.status, 0);
        assert_contains(outcome.err, "inner/file.h");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(earlier_layers_and_system_headers_are_allowed),
        cmocka_unit_test(an_include_that_reaches_too_far_fails_and_names_its_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
