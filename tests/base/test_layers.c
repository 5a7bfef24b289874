// Tests the build's check of a layer: what it includes, circles among its modules, the size of its folders, and
// whether it names a mode.
#include "support/testing.h"

// Checks the layer look/ of a made-up runtime.
static Outcome check(const char *runtime, const char *option)
{
    write_text(runtime, "look/uses.h", "#include \"base/a.h\"\n#include \"content/a.h\"\n#include <jansson.h>\n");
    const char *script = TEST_HOME "/cmake/check_layer.cmake";
    return RUN("cmake", formatted("-DFOLDER=%s/look", runtime), "-DUSES=base,content,jansson", option, "-P", script);
}

static Outcome check_header(const char *source)
{
    const char *runtime = scratch_folder();
    write_text(runtime, "world/world.h", "");
    write_text(runtime, "look/inner/file.h", source);
    return check(runtime, "-DALLOW_CIRCLES=OFF");
}

TEST(declared_layers_and_system_headers_are_allowed)
{
    Outcome outcome = check_header("#include \"base/text.h\"\n#include \"content/json/node.h\"\n"
                                   "#include \"look/other.h\"\n#include <jansson.h>\n#include <sys/stat.h>\n");
    assert_int_equal(outcome.status, 0);
}

TEST(an_include_of_anything_else_fails_and_names_its_file)
{
    static const char *const sources[] = {
        "#include \"world/world.h\"\n", "#include <world/world.h>\n",    "  #  include \"../world/world.h\"\n",
        "#include <SDL.h>\n",           "#include <SDL2/SDL_mixer.h>\n", "#include <zlib.h>\n",
    };
    for (int32_t i = 0; i < COUNT_OF(sources); i++) {
        Outcome outcome = check_header(sources[i]);
        assert_int_not_equal(outcome.status, 0);
        assert_contains(outcome.err, "look/inner/file.h");
    }
}

TEST(a_declared_layer_that_nothing_includes_fails)
{
    Outcome outcome = check(scratch_folder(), "-DUSES=base,content,world,jansson");
    assert_int_not_equal(outcome.status, 0);
    assert_contains(outcome.err, "no file of look includes world");
}

TEST(a_circle_of_modules_fails_even_if_it_passes_through_a_c_file)
{
    const char *runtime = scratch_folder();
    write_text(runtime, "look/a.c", "#include \"look/a.h\"\n#include \"look/b.h\"\n#include \"look/inner/c.h\"\n");
    write_text(runtime, "look/b.h", "#include \"look/inner/c.h\"\n");
    assert_int_equal(check(runtime, "-DALLOW_CIRCLES=OFF").status, 0);

    write_text(runtime, "look/inner/c.c", "#include \"look/a.h\"\n");
    Outcome outcome = check(runtime, "-DALLOW_CIRCLES=OFF");
    assert_int_not_equal(outcome.status, 0);
    assert_contains(outcome.err, "look/a -> look/b -> look/inner/c -> look/a");
    assert_int_equal(check(runtime, "-DALLOW_CIRCLES=ON").status, 0);
}

TEST(a_folder_may_have_twenty_c_files_and_no_more)
{
    const char *runtime = scratch_folder();
    write_text(runtime, "look/outer.c", "");
    for (int32_t i = 0; i < 20; i++) {
        write_text(runtime, formatted("look/inner/%d.c", i), "");
    }
    assert_int_equal(check(runtime, "-DALLOW_CIRCLES=OFF").status, 0);

    write_text(runtime, "look/inner/extra.c", "");
    Outcome outcome = check(runtime, "-DALLOW_CIRCLES=OFF");
    assert_int_not_equal(outcome.status, 0);
    assert_contains(outcome.err, "look/inner has 21 .c files");
}

// Checks the names in a layer ui/ that has only this file.
static Outcome check_names(const char *path, const char *source)
{
    const char *runtime = scratch_folder();
    const char *script = TEST_HOME "/cmake/check_mode_names.cmake";
    write_text(runtime, path, source);
    return RUN("cmake", formatted("-DFOLDER=%s/ui", runtime), "-DMODES=scene,dungeon", "-P", script);
}

TEST(only_a_modes_own_folder_may_name_it)
{
    static const char *const offenders[] = {
        "#include \"modes/dungeon/items.h\"",
        "int floor = dungeon_state(world)->floor;",
        "const DungeonDef *def;",
        "enum { ITEM_DUNGEONS };",
        "bool is_deep = strcmp(name, \"dungeon\") == 0;",
        "puts(\"// \\\" [\"); put('\"'); run(options->dungeon, \"\");",
    };
    for (int32_t i = 0; i < COUNT_OF(offenders); i++) {
        const char *source = formatted("const char *const a_words[] = {\"a\"};\n\n%s\n", offenders[i]);
        Outcome outcome = check_names("ui/hud.c", source);
        assert_int_not_equal(outcome.status, 0);
        assert_contains(outcome.err, "ui/hud.c:3:");
        assert_int_not_equal(check_names("ui/scene/view.c", source).status, 0);
        assert_int_equal(check_names("ui/dungeon/view.c", source).status, 0);
    }
}

TEST(comments_help_texts_and_the_words_that_authors_write_may_name_a_mode)
{
    Outcome outcome = check_names("ui/hud.c", "bool is_scenery; // in a scene; see scene_state\n"
                                              "const char *help = \"Shown in a dungeon.\";\n"
                                              "const char *const scope_words[] = {\"scene\", \"game\", NULL};\n"
                                              "static const Field fields[] = {\n"
                                              "    FIELD_TEXT(Banners, place, \"scene\"),\n"
                                              "};\n");
    assert_string_equal(outcome.err, "");
    assert_int_equal(outcome.status, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(declared_layers_and_system_headers_are_allowed),
        cmocka_unit_test(an_include_of_anything_else_fails_and_names_its_file),
        cmocka_unit_test(a_declared_layer_that_nothing_includes_fails),
        cmocka_unit_test(a_circle_of_modules_fails_even_if_it_passes_through_a_c_file),
        cmocka_unit_test(a_folder_may_have_twenty_c_files_and_no_more),
        cmocka_unit_test(only_a_modes_own_folder_may_name_it),
        cmocka_unit_test(comments_help_texts_and_the_words_that_authors_write_may_name_a_mode),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
