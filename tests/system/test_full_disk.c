// Checks that a program which cannot write a whole file fails, says why, and leaves no part of the file.
#include "base/file.h"
#include "support/testing.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

static const char shooter[] = TEST_HOME "/starters/shooter";

// Runs a command in `folder`, on a disk where no file can grow past this many blocks of 512 bytes.
static Outcome run_with_room(const char *folder, int32_t blocks, const char *command)
{
    const char *script = formatted("cd \"$1\"; trap '' XFSZ; ulimit -f %d; PATH=$2; %s", blocks, command);
    return RUN("sh", "-c", script, "sh", folder, TEST_BIN, shooter);
}

static void assert_refused(Outcome outcome)
{
    assert_int_equal(outcome.status, 1);
    assert_contains(formatted("%s%s", outcome.err, outcome.out), "File too large");
}

static const char *listing(const char *folder)
{
    return RUN("ls", "-A", folder).out;
}

TEST(a_file_that_does_not_fit_is_an_error_and_the_earlier_one_stays)
{
    static const char *const commands[] = {
        "starcrypt --pack \"$3\" --size 320x240 --screenshot result",
        "starcrypt-validate --pack \"$3\" --wave 1 --report result",
        "starcrypt-sim run --pack \"$3\" --steps 9 --record result",
    };
    for (int32_t i = 0; i < COUNT_OF(commands); i++) {
        const char *folder = scratch_folder();
        const char *path = write_text(folder, "result", "earlier");
        assert_refused(run_with_room(folder, 4, commands[i]));
        assert_string_equal(listing(folder), "result\n");
        assert_string_equal(read_text(path), "earlier");
    }
}

TEST(output_that_does_not_arrive_is_an_error)
{
    static const char *const commands[] = {
        "starcrypt --pack \"$3\" --size 320x240 --wave 1 --steps 1 --screenshot /dev/null",
        "starcrypt --help",
        "starcrypt-sim --version",
        "starcrypt-mod schema",
    };
    for (int32_t i = 0; i < COUNT_OF(commands); i++) {
        Outcome outcome = run_with_room(scratch_folder(), 4, formatted("%s >/dev/full", commands[i]));
        assert_int_equal(outcome.status, 1);
        assert_contains(outcome.err, "cannot write the output: No space left");
    }
}

TEST(new_and_bundle_remove_what_they_made_and_nothing_else)
{
    // The first fails while it copies, and the second at the schema, which comes last.
    static const char *const commands[] = {"new --example shooter", "new", "bundle --pack \"$3\""};
    for (int32_t i = 0; i < COUNT_OF(commands); i++) {
        const char *folder = scratch_folder();
        const char *empty = formatted("%s/empty", folder);
        assert_true(file_make_folders(empty));
        assert_refused(run_with_room(folder, 16, formatted("starcrypt-mod %s empty/deep/er/", commands[i])));
        assert_refused(run_with_room(folder, 16, formatted("starcrypt-mod %s empty", commands[i])));
        assert_string_equal(listing(folder), "empty\n");
        assert_string_equal(listing(empty), "");
    }
}

// The starter's second file is a pipe, which holds the program in the middle of its work.
TEST(an_interrupted_new_leaves_no_folder)
{
    const char *home = scratch_folder();
    write_text(home, "base/content/game.json", "{}");
    write_text(home, "starters/shooter/a.json", "{}");
    const char *pipe_path = formatted("%s/starters/shooter/b.json", home);
    assert_int_equal(mkfifo(pipe_path, 0600), 0);
    const char *folder = formatted("%s/game", scratch_folder());
    Child child = child_start(ARGUMENTS("starcrypt-mod", "new", folder, "--example", "shooter", "--home", home));
    int pipe_end = open(pipe_path, O_WRONLY);
    assert_string_equal(listing(folder), "a.json\n");
    assert_int_equal(kill(child.id, SIGTERM), 0);
    assert_int_equal(close(pipe_end), 0);
    Outcome outcome = child_wait(child);
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "interrupted");
    assert_int_equal(file_kind(folder, NULL), FILE_MISSING);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_that_does_not_fit_is_an_error_and_the_earlier_one_stays),
        cmocka_unit_test(output_that_does_not_arrive_is_an_error),
        cmocka_unit_test(new_and_bundle_remove_what_they_made_and_nothing_else),
        cmocka_unit_test(an_interrupted_new_leaves_no_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
