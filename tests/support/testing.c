// Implements the scratch folders, files and child processes that all tests use.
#include "support/testing.h"

#include "base/file.h"

#include <fcntl.h>
#include <libgen.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

static Arena arena;
static const char *scratch_root;
static pid_t scratch_owner;

void testing_assert_contains(const char *text, const char *part, const char *file, int line)
{
    if (!strstr(text, part)) {
        print_error("\"%s\" is not in:\n%s\n", part, text);
        _fail(file, line);
    }
}

bool testing_is_long(void)
{
    const char *value = getenv("STARCRYPT_LONG");
    return value && value[0];
}

void skip_unless_long(void)
{
    if (!testing_is_long()) {
        skip();
    }
}

Arena *testing_arena(void)
{
    return &arena;
}

char *formatted(const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    char *text = arena_format_list(&arena, pattern, arguments);
    va_end(arguments);
    return text;
}

static void remove_scratch(void)
{
    pid_t remover = 0;
    char *const *arguments = (char *const *)ARGUMENTS("rm", "-rf", "--", scratch_root);
    if (getpid() == scratch_owner && posix_spawnp(&remover, "rm", NULL, NULL, arguments, environ) == 0) {
        waitpid(remover, NULL, 0);
    }
}

const char *repeated(const char *part, size_t count)
{
    size_t length = strlen(part);
    char *text = arena_array(testing_arena(), 1, length * count + 1);
    for (size_t i = 0; i < length * count; i++) {
        text[i] = part[i % length];
    }
    return text;
}

const char *numbered(const char *pattern, int32_t count)
{
    enum { LONGEST_NUMBER = 10 };
    const char *mark = strstr(pattern, "%d");
    assert_non_null(mark);
    size_t room = strlen(pattern) + LONGEST_NUMBER;
    char *text = arena_array(testing_arena(), count + 1, room);
    char *end = text;
    for (int32_t i = 0; i < count; i++) {
        end += snprintf(end, room, "%.*s%d%s", (int)(mark - pattern), pattern, i, mark + 2);
    }
    return text;
}

const char *scratch_folder(void)
{
    static int count;
    if (!scratch_root) {
        const char *temporary = getenv("TMPDIR");
        scratch_root = mkdtemp(formatted("%s/starcrypt-test-XXXXXX", temporary ? temporary : "/tmp"));
        assert_non_null(scratch_root);
        scratch_owner = getpid();
        atexit(remove_scratch);
    }
    const char *folder = formatted("%s/%d", scratch_root, count++);
    assert_true(file_make_folders(folder));
    return folder;
}

const char *write_bytes(const char *folder, const char *name, const void *bytes, size_t size)
{
    const char *path = formatted("%s/%s", folder, name);
    assert_true(file_make_folders(dirname(formatted("%s", path))));
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
    return path;
}

const char *write_text(const char *folder, const char *name, const char *text)
{
    return write_bytes(folder, name, text, strlen(text));
}

const char *read_text(const char *path)
{
    size_t size = 0;
    const char *text = file_read(&arena, path, (size_t)1 << 30, &size);
    assert_non_null(text);
    return text;
}

const char *saved_pack_folder(const char *save_folder)
{
    const char *games = formatted("%s/games", save_folder);
    FileList packs = {0};
    file_list(testing_arena(), games, &packs);
    assert_int_equal(packs.count, 1);
    return packs.count == 1 ? file_join(testing_arena(), games, packs.names[0]) : games;
}

const char *saved_store(const char *save_folder)
{
    return formatted("%s/save.json", saved_pack_folder(save_folder));
}

const char *quoted(const char *text)
{
    char *copy = formatted("%s", text);
    for (char *quote = strchr(copy, '\''); quote; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    return copy;
}

const char *laseroid_or_skip(void)
{
    const char *folder = TEST_HOME "/../shared/laseroid";
    if (file_kind(folder, NULL) != FILE_FOLDER) {
        skip();
    }
    return folder;
}

Child child_start(const char *const *arguments)
{
    const char *folder = scratch_folder();
    Child child = {.out_path = formatted("%s/out", folder), .err_path = formatted("%s/err", folder)};
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, child.out_path, O_WRONLY | O_CREAT, 0600);
    posix_spawn_file_actions_addopen(&files, STDERR_FILENO, child.err_path, O_WRONLY | O_CREAT, 0600);
    bool ours = strncmp(arguments[0], "starcrypt", strlen("starcrypt")) == 0;
    const char *program = ours ? formatted("%s/%s", TEST_BIN, arguments[0]) : arguments[0];
    int error = posix_spawnp(&child.id, program, &files, NULL, (char *const *)arguments, environ);
    posix_spawn_file_actions_destroy(&files);
    if (error != 0) {
        fail_msg("cannot start %s: %s", program, strerror(error));
    }
    return child;
}

Outcome child_wait(Child child)
{
    int status = 0;
    assert_int_equal(waitpid(child.id, &status, 0), child.id);
    return (Outcome){WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), read_text(child.out_path),
                     read_text(child.err_path)};
}
