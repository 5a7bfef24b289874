// Reads, writes and lists files in the same way on every system. Paths are UTF-8. A call that fails leaves the cause in
// errno.
#pragma once

#include "base/arena.h"

#include <stdio.h>

typedef enum { FILE_MISSING, FILE_REGULAR, FILE_FOLDER, FILE_SPECIAL } FileKind;

typedef struct FileList {
    const char **names;
    int32_t count;
} FileList;

// Returns what is at a path, following links. `size` receives the size in bytes, and may be NULL.
FileKind file_kind(const char *path, int64_t *size);

// Returns the whole file followed by a zero, or NULL. A file of more than `limit` bytes fails with EFBIG.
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

// Lists the names in a folder, in byte order.
bool file_list(Arena *arena, const char *folder, FileList *list);

// Returns the absolute path, with links resolved and only forward slashes. Returns NULL on failure.
const char *file_real_path(Arena *arena, const char *path);

// Returns what follows the last slash. On Windows, a backslash or a drive counts as a slash.
const char *file_base_name(const char *path);

// Returns the path of `name` in `folder`. The folder may be empty or end with a slash.
const char *file_join(Arena *arena, const char *folder, const char *name);

// Returns whether `path` is `folder` or lies under it. Both must be real paths.
bool file_is_within(const char *path, const char *folder);

// Returns a number that changes whenever the file is written or replaced, or 0 if there is no file. It follows links.
// `kind` may be NULL.
uint64_t file_stamp(const char *path, FileKind *kind);

// Returns the real path of the running program, or NULL.
const char *file_program_path(Arena *arena);

// Returns the folder for this user's data, such as ~/.local/share/starcrypt or %APPDATA%/starcrypt, or NULL.
const char *file_user_folder(Arena *arena);

// Returns the address that the desktop needs to open a real path. This is a file: URL, or on Windows the path with
// backslashes.
const char *file_address(Arena *arena, const char *real);

// Returns a path as one word for the system's shell, in quotes only if it needs them.
const char *file_shell_word(Arena *arena, const char *path);

// Waits until no other process holds the lock file at `path`, and takes it. Returns the lock, or NONE on failure.
int file_lock(const char *path);
void file_unlock(int lock);

// Works like file_lock, but returns NONE at once with EBUSY if another process holds the lock.
int file_try_lock(const char *path);
