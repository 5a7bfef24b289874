// Checks that each starter of starcrypt-mod new works without any change.
#include "base/file.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

static const char *const starter_names[] = {"mod", "shooter", "dungeon", "platformer", "topdown", NULL};

static const char awkward_name[] = "Мой \"best\" $mod's \\ @NAME@";

// Returns the command that is printed under `heading`.
static const char *suggested(const char *output, const char *heading)
{
    assert_contains(output, heading);
    const char *line = strstr(output, heading) + strlen(heading) + strlen("\n  ");
    return formatted("%.*s", (int)strcspn(line, "\n"), line);
}

static void assert_works(const char *example, const char *name)
{
    const char *folder = formatted("%s/%s", scratch_folder(), name);
    const char *program = TEST_BIN "/starcrypt-mod"; // by its path, which the commands that it suggests then have too
    Outcome made = RUN(program, "new", folder, "--example", example);
    assert_string_equal(made.err, "");
    assert_int_equal(made.status, 0);

    Outcome checked = RUN("sh", "-c", formatted("%s --strict", suggested(made.out, "Check it:")));
    assert_contains(checked.out, "0 errors, 0 warnings");
    assert_int_equal(checked.status, 0);

    const char *option = strcmp(example, "mod") == 0 ? "--mod" : "--pack";
    Outcome played = RUN("starcrypt-sim", "run", option, folder, "--invulnerable", "--steps", "120");
    assert_string_equal(played.err, "");
    assert_contains(played.out, "{\"step\":120,");
}

// Checking a mod decodes every sound of the built-in pack. Only the long run does that.
static const char *const *checked_starters(void)
{
    return starter_names + SWEEP(1, 0);
}

TEST(each_starter_passes_the_strict_check_and_plays)
{
    for (const char *const *example = checked_starters(); *example; example++) {
        assert_works(*example, "deep/my-game");
    }
}

TEST(each_starter_works_in_a_folder_with_spaces_quotes_and_cyrillic)
{

    for (const char *const *example = checked_starters(); *example; example++) {
        assert_works(*example, awkward_name);
    }
}

TEST(the_default_is_a_mod_that_is_named_for_its_folder)
{
    const char *folder = formatted("%s/%s/", scratch_folder(), awkward_name);
    assert_int_equal(RUN("starcrypt-mod", "new", folder).status, 0);
    assert_contains(read_text(formatted("%smod.json", folder)), "\"Мой \\\"best\\\" $mod's \\\\ @NAME@\"");
    assert_contains(read_text(formatted("%sREADME.md", folder)), formatted("# %s\n", awkward_name));
}

static Outcome play(const char *pack, const char *saves, const char *steps, const char *slot_option)
{
    return RUN("starcrypt-sim", "run", "--pack", pack, "--save-dir", saves, "--steps", steps, slot_option, "a");
}

TEST(new_games_of_one_name_keep_their_saves_apart_and_keep_them_when_renamed)
{
    for (const char *const *example = starter_names + 1; *example; example++) {
        const char *saves = scratch_folder();
        const char *pack = formatted("%s/my-game", scratch_folder());
        const char *renamed = formatted("%s/renamed", scratch_folder());
        assert_int_equal(RUN("starcrypt-mod", "new", pack, "--example", *example).status, 0);
        Outcome first = play(pack, saves, "5", "--save");
        assert_int_equal(first.status, 0);
        assert_int_equal(rename(pack, renamed), 0);
        assert_int_equal(RUN("starcrypt-mod", "new", pack, "--example", *example).status, 0);
        assert_int_equal(play(pack, saves, "9", "--save").status, 0);
        assert_string_equal(play(renamed, saves, "0", "--load").out, first.out);
    }
}

TEST(an_editor_finds_the_schemas_in_the_new_folder)
{
    const char *mod = scratch_folder();
    const char *pack = scratch_folder();
    assert_int_equal(RUN("starcrypt-mod", "new", formatted("%s/.", mod)).status, 0);
    assert_int_equal(RUN("starcrypt-mod", "new", pack, "--example=shooter").status, 0);
    assert_contains(read_text(formatted("%s/mod.json", mod)), formatted("\"name\": \"%s\"", file_base_name(mod)));
    assert_string_equal(read_text(formatted("%s/.schema/content.json", pack)), RUN("starcrypt-mod", "schema").out);
    assert_string_equal(read_text(formatted("%s/.schema/mod.json", mod)),
                        RUN("starcrypt-mod", "schema", "--manifest").out);
    assert_int_equal(file_kind(formatted("%s/.schema/mod.json", pack), NULL), FILE_MISSING);
    assert_contains(read_text(formatted("%s/.vscode/settings.json", mod)), "jsonc");
}

TEST(a_folder_with_anything_in_it_is_left_alone)
{
    const char *folder = scratch_folder();
    const char *file = write_text(folder, ".notes", "mine");
    const char *const targets[] = {folder, file, formatted("%s/below", file)};
    for (int32_t i = 0; i < COUNT_OF(targets); i++) {
        Outcome outcome = RUN("starcrypt-mod", "new", targets[i]);
        assert_int_equal(outcome.status, 1);
        assert_contains(outcome.err, targets[i]);
    }
    FileList list = {0};
    assert_true(file_list(testing_arena(), folder, &list));
    assert_int_equal(list.count, 1);
    assert_string_equal(read_text(file), "mine");
}

TEST(through_its_script_it_suggests_the_other_scripts)
{
    const char *folder = formatted("%s/a b", scratch_folder());
    setenv("STARCRYPT_SCRIPTS", "my checkout/tools", 1);
    const char *output = RUN("starcrypt-mod", "new", folder).out;
    unsetenv("STARCRYPT_SCRIPTS");
    assert_string_equal(suggested(output, "Play it:"), formatted("'my checkout/tools/play' --mod '%s'", folder));
    assert_contains(output, formatted("/play' --mod '%s' --edit\n", folder));
    assert_contains(suggested(output, "Check it:"), "tools/validate' --mod");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_starter_passes_the_strict_check_and_plays),
        cmocka_unit_test(each_starter_works_in_a_folder_with_spaces_quotes_and_cyrillic),
        cmocka_unit_test(the_default_is_a_mod_that_is_named_for_its_folder),
        cmocka_unit_test(new_games_of_one_name_keep_their_saves_apart_and_keep_them_when_renamed),
        cmocka_unit_test(an_editor_finds_the_schemas_in_the_new_folder),
        cmocka_unit_test(a_folder_with_anything_in_it_is_left_alone),
        cmocka_unit_test(through_its_script_it_suggests_the_other_scripts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
