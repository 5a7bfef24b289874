// Tests how tools/package names a package and puts it in the output folder.
#include "support/testing.h"

// Runs commands in `folder`, with the functions of tools/packaging/output.sh.
static Outcome shell(const char *folder, const char *commands)
{
    const char *library = TEST_HOME "/tools/packaging/output.sh";
    return RUN("bash", "-euo", "pipefail", "-c", formatted("source \"$1\"; cd \"$2\"; %s", commands), "bash", library,
               folder);
}

static const char *path_for(const char *folder, const char *id, const char *platform)
{
    write_text(folder, "bundle/about.json", formatted("{\"id\": \"%s\"}", id));
    Outcome outcome = shell(folder, formatted("package_path bundle . game %s", platform));
    assert_int_equal(outcome.status, 0);
    return outcome.out;
}

static void assert_only_the_owner_gets_the_name(const char *folder, const char *platform)
{
    const char *usual = formatted("./game-%s\n", platform);
    assert_string_equal(path_for(folder, "Ёж", platform), usual);
    const char *other = path_for(folder, "Кот", platform);
    assert_string_not_equal(other, usual);
    assert_string_equal(path_for(folder, "Кот", platform), other);
    assert_string_not_equal(path_for(folder, "Пёс", platform), other);
}

TEST(a_package_replaces_an_earlier_one_of_its_game_and_never_another_games)
{
    skip_unless_long();
    const char *folder = scratch_folder();
    assert_string_equal(path_for(folder, "Ёж", "web"), "./game-web\n");
    write_text(folder, "game-web/0123456789ab/about.js", "export default {\"id\":\"Ёж\",\"sounds\":[]};\n");
    assert_only_the_owner_gets_the_name(folder, "web");
    assert_int_equal(shell(folder, "cd game-web; zip -qr ../game-web.zip .; cd ..; rm -r game-web").status, 0);
    assert_only_the_owner_gets_the_name(folder, "web");

    write_text(folder, "data/about.json", "{\n  \"id\": \"Ёж\"\n}\n");
    assert_int_equal(shell(folder, "zip -qr game-windows.zip data").status, 0);
    assert_only_the_owner_gets_the_name(folder, "windows");
}

TEST(a_package_that_does_not_fit_leaves_the_earlier_one_whole)
{
    const char *folder = scratch_folder();
    write_text(folder, "out/site/old", "earlier");
    write_text(folder, "built/new", formatted("%5000s", ""));
    assert_int_equal(shell(folder, "trap '' XFSZ; ulimit -f 2; deliver built out/site").status, 1);
    assert_string_equal(shell(folder, "find out").out, "out\nout/site\nout/site/old\n");
    assert_string_equal(shell(folder, "deliver built out/site").out, "out/site\n");
    assert_string_equal(shell(folder, "find out").out, "out\nout/site\nout/site/new\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_package_replaces_an_earlier_one_of_its_game_and_never_another_games),
        cmocka_unit_test(a_package_that_does_not_fit_leaves_the_earlier_one_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
