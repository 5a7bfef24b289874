// Tests reading, replacing and listing files.
#include "base/file.h"
#include "support/testing.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *listing(const char *folder)
{
    FileList list;
    assert_true(file_list(testing_arena(), folder, &list));
    const char *text = "";
    for (int32_t i = 0; i < list.count; i++) {
        text = formatted("%s%s;", text, list.names[i]);
    }
    return text;
}

TEST(a_file_is_read_whole_up_to_a_limit)
{
    const char *folder = scratch_folder();
    const char *path = write_bytes(folder, "a", "ab\0c", 4);
    size_t size = 0;
    assert_memory_equal(file_read(testing_arena(), path, 4, &size), "ab\0c", 5);
    assert_int_equal(size, 4);
    assert_null(file_read(testing_arena(), path, 3, &size));
    assert_int_equal(errno, EFBIG);
    assert_null(file_read(testing_arena(), folder, 1 << 20, &size));
    assert_int_equal(errno, EISDIR);
}

TEST(replacing_leaves_only_the_new_file)
{
    const char *folder = scratch_folder();
    const char *path = write_text(folder, "save", "the longer old text");
    write_text(folder, "save.new", "left by a crash");
    assert_true(file_replace(path, "new", 3));
    assert_string_equal(read_text(path), "new");
    assert_string_equal(listing(folder), "save;");
}

TEST(a_write_that_fails_halfway_leaves_the_old_file)
{
    const char *folder = scratch_folder();
    const char *path = write_text(folder, "save", "old");
    struct rlimit usual;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
    signal(SIGXFSZ, SIG_IGN);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, usual.rlim_max}), 0);
    bool replaced = file_replace(path, "too much to fit", 15);
    int cause = errno;
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &usual), 0);

    assert_false(replaced);
    assert_int_equal(cause, EFBIG);
    assert_string_equal(read_text(path), "old");
    assert_string_equal(listing(folder), "save;");
}

TEST(folders_are_made_unless_a_file_is_in_the_way)
{
    const char *path = formatted("%s/a/b/c/", scratch_folder());
    assert_true(file_make_folders(path));
    assert_true(file_make_folders(path));
    assert_int_equal(file_kind(path, NULL), FILE_FOLDER);
    assert_false(file_make_folders(write_text(path, "file", "")));
    assert_int_equal(errno, ENOTDIR);
}

TEST(a_listing_is_in_byte_order)
{
    const char *folder = scratch_folder();
    write_text(folder, "b", "");
    write_text(folder, "é", "");
    write_text(folder, "C", "");
    assert_string_equal(listing(folder), "C;b;é;");
}

TEST(the_user_folder_follows_the_xdg_rules)
{
    setenv("HOME", "/home/ada", 1);
    setenv("XDG_DATA_HOME", "/data", 1);
    assert_string_equal(file_user_folder(testing_arena()), "/data/starcrypt");
    setenv("XDG_DATA_HOME", "relative", 1);
    assert_string_equal(file_user_folder(testing_arena()), "/home/ada/.local/share/starcrypt");
    unsetenv("HOME");
    assert_null(file_user_folder(testing_arena()));
}

TEST(replacing_follows_a_link_and_keeps_the_permissions)
{
    const char *real = write_text(scratch_folder(), "synced", "old");
    const char *link = formatted("%s/save", scratch_folder());
    assert_int_equal(chmod(real, 0600), 0);
    assert_int_equal(symlink(real, link), 0);
    assert_true(file_replace(link, "new", 3));
    assert_string_equal(read_text(real), "new");
    struct stat status;
    assert_int_equal(stat(real, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0600);
}

TEST(a_pipe_is_written_to_rather_than_replaced)
{
    const char *path = formatted("%s/pipe", scratch_folder());
    assert_int_equal(mkfifo(path, 0600), 0);
    int reader = open(path, O_RDONLY | O_NONBLOCK);
    assert_true(file_replace(path, "new", 4));
    char text[4] = "";
    assert_int_equal(read(reader, text, sizeof text), 4);
    assert_string_equal(text, "new");
    assert_int_equal(file_kind(path, NULL), FILE_SPECIAL);
    close(reader);
}

TEST(a_pipe_is_read_to_its_end_up_to_the_limit)
{
    for (size_t limit = 9; limit <= 10; limit++) {
        int ends[2];
        assert_int_equal(pipe(ends), 0);
        assert_int_equal(write(ends[1], "0123456789", 10), 10);
        close(ends[1]);
        size_t size = 0;
        const char *text = file_read(testing_arena(), formatted("/dev/fd/%d", ends[0]), limit, &size);
        assert_string_equal(text ? text : strerror(errno), limit == 10 ? "0123456789" : strerror(EFBIG));
        close(ends[0]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_is_read_whole_up_to_a_limit),
        cmocka_unit_test(replacing_leaves_only_the_new_file),
        cmocka_unit_test(a_write_that_fails_halfway_leaves_the_old_file),
        cmocka_unit_test(folders_are_made_unless_a_file_is_in_the_way),
        cmocka_unit_test(a_listing_is_in_byte_order),
        cmocka_unit_test(the_user_folder_follows_the_xdg_rules),
        cmocka_unit_test(replacing_follows_a_link_and_keeps_the_permissions),
        cmocka_unit_test(a_pipe_is_written_to_rather_than_replaced),
        cmocka_unit_test(a_pipe_is_read_to_its_end_up_to_the_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
