// Declares what file.c needs from file_posix.c or file_windows.c. Each of those two also implements the rest of file.h.
#pragma once

#include "base/arena.h"

typedef struct FileList FileList;

// Returns a descriptor to read() bytes from, or -1.
int file_system_open(const char *path);

// Closes a descriptor, and leaves errno as it was.
void file_system_close(int file);

// Does what file_replace promises, with the bytes that `fill` writes to a descriptor. `fill` returns false on failure.
typedef bool FileFiller(int file, const void *context);
bool file_system_replace(const char *path, FileFiller *fill, const void *context);

// Makes one folder. Fails with EEXIST if anything has that name.
bool file_system_make_folder(const char *path);

// Adds a folder's names to the list, in any order.
bool file_system_list(Arena *arena, const char *folder, FileList *list);
