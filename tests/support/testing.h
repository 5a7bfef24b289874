// Includes cmocka, and declares the scratch folders and child processes that all tests use.
#pragma once

#include "base/arena.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/types.h>

#include <cmocka.h>

// Defines a test function. Its name says what behaviour it checks.
#define TEST(name) static void name(void **state __attribute__((unused)))

#define assert_contains(text, part) testing_assert_contains(text, part, __FILE__, __LINE__)
void testing_assert_contains(const char *text, const char *part, const char *file, int line);

// Returns whether this is the long run, which `tools/test --long` asks for by setting STARCRYPT_LONG.
bool testing_is_long(void);

// Chooses the size of a sweep, such as its number of seeds. The default run should take well under a second.
#define SWEEP(quick, full) (testing_is_long() ? (full) : (quick))

// Skips the test in the default run. Another test must then check the same behaviour quickly.
void skip_unless_long(void);

// Returns an arena that lasts until the test program ends.
Arena *testing_arena(void);
char *formatted(const char *pattern, ...) PRINTF_LIKE(1, 2);

// Returns a text that is `part`, `count` times over.
const char *repeated(const char *part, size_t count);

// Returns the text that a pattern with one %d gives for each number from 0 up to `count`, one after another.
const char *numbered(const char *pattern, int32_t count);

// Returns a new, empty folder, which is removed when the test program ends.
const char *scratch_folder(void);

// These make any folders that `name` needs, and return the file's path.
const char *write_bytes(const char *folder, const char *name, const void *bytes, size_t size);
const char *write_text(const char *folder, const char *name, const char *text);

const char *read_text(const char *path);

// These return the folder of the only pack that has saved anything in a save folder, and the path of its save.json.
const char *saved_pack_folder(const char *save_folder);
const char *saved_store(const char *save_folder);

// JSON in C is easier to read with single quotes. This turns them into double ones.
const char *quoted(const char *text);

// Returns the folder of laseroid's pack, or skips the test if that pack is absent.
const char *laseroid_or_skip(void);

typedef struct {
    pid_t id;
    const char *out_path, *err_path;
} Child;

typedef struct {
    int status; // the exit status, or 128 plus the signal
    const char *out, *err;
} Outcome;

// `arguments` ends with NULL. A program whose name starts with "starcrypt" is the one built with these tests.
Child child_start(const char *const *arguments);
Outcome child_wait(Child child);

#define ARGUMENTS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define RUN(...) child_wait(child_start(ARGUMENTS(__VA_ARGS__)))
