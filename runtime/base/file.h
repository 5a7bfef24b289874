// The file system. Paths are UTF-8. A call that fails leaves the cause in errno.
#pragma once

#include "base/arena.h"

#include <stdio.h>

typedef enum { FILE_MISSING, FILE_REGULAR, FILE_FOLDER, FILE_SPECIAL } FileKind;

typedef struct {
    const char **names;
    int32_t count;
} FileList;

// Follows links. `size` may be NULL.
FileKind file_kind(const char *path, int64_t *size);

// The whole file with a zero after it, or NULL. A file of more than `limit` bytes fails with EFBIG.
char *file_read(Arena *arena, const char *path, size_t limit, size_t *size);

// Replaces a file so that a crash at any moment leaves either all of the old bytes or all of the new. Writers of one
// path must take turns, as they share the temporary file beside it. Links are followed and permissions are kept. A pipe
// or a device is written to as it is.
bool file_replace(const char *path, const void *bytes, size_t size);

// Replaces a file in the same way, with what `print` writes to a stream.
typedef void FilePrinter(FILE *stream, const void *context);
bool file_print(const char *path, FilePrinter *print, const void *context);

// Deletes a file, or a folder that is empty.
bool file_remove(const char *path);

// Creates a folder and any missing above it.
bool file_make_folders(const char *path);

// The names in a folder, in byte order.
bool file_list(Arena *arena, const char *folder, FileList *list);

// The absolute path with links resolved and only forward slashes, or NULL.
const char *file_real_path(Arena *arena, const char *path);

// What follows the last slash, or on Windows the last backslash or the drive.
const char *file_base_name(const char *path);

// `name` in `folder`, which may be empty or end with a slash.
const char *file_join(Arena *arena, const char *folder, const char *name);

// Whether one real path is another, or lies under it.
bool file_is_within(const char *path, const char *folder);

// A number that changes whenever the file is written or replaced; 0 if there is none. Follows links. `kind` may be
// NULL.
uint64_t file_stamp(const char *path, FileKind *kind);

// The real path of the running program, or NULL.
const char *file_program_path(Arena *arena);

// The folder for this user's data, such as ~/.local/share/starcrypt or %APPDATA%/starcrypt, or NULL.
const char *file_user_folder(Arena *arena);

// What the desktop is given to open a real path: a file: URL, or on Windows the path with backslashes.
const char *file_address(Arena *arena, const char *real);

// A path as one word of the system's shell, in quotes only if it needs them.
const char *file_shell_word(Arena *arena, const char *path);

// Waits for other processes to release the lock file at `path`, and takes it. Gives NONE on failure.
int file_lock(const char *path);
void file_unlock(int lock);

// The same as file_lock, but it gives NONE at once if the lock is taken.
int file_try_lock(const char *path);
