// Implements the parts of file.h that are the same on every system.
#include "base/file.h"

#include "base/file_system.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

const char *file_join(Arena *arena, const char *folder, const char *name)
{
    return arena_format(arena, "%s%s%s", folder, *file_base_name(folder) ? "/" : "", name);
}

bool file_is_within(const char *path, const char *folder)
{
    size_t length = strlen(folder);
    return strncmp(path, folder, length) == 0 &&
           (path[length] == '/' || path[length] == '\0' || !*file_base_name(folder));
}

// Reads to the end even if that is past the expected size, because a pipe has no size and a file may be growing.
static char *read_all(Arena *arena, int file, size_t expected, size_t limit, size_t *size)
{
    size_t room = expected + 1;
    char *bytes = arena_array(arena, 1, room + 1);
    for (*size = 0; *size <= limit;) {
        if (*size == room) {
            room = room <= limit / 2 ? room * 2 : limit + 1;
            bytes = memcpy(arena_array(arena, 1, room + 1), bytes, *size);
        }
        ssize_t got = read(file, bytes + *size, room - *size < INT32_MAX ? (unsigned)(room - *size) : INT32_MAX);
        if (got == 0 || (got < 0 && errno != EINTR)) {
            return got == 0 ? bytes : NULL;
        }
        *size += got > 0 ? (size_t)got : 0;
    }
    errno = EFBIG;
    return NULL;
}

void file_system_close(int file)
{
    int cause = errno;
    close(file);
    errno = cause;
}

char *file_read(Arena *arena, const char *path, size_t limit, size_t *size)
{
    int64_t expected = 0;
    file_kind(path, &expected);
    if ((uint64_t)expected > limit) {
        errno = EFBIG;
        return NULL;
    }
    int file = file_system_open(path);
    if (file < 0) {
        return NULL;
    }
    char *bytes = read_all(arena, file, (size_t)expected, limit, size);
    file_system_close(file);
    return bytes;
}

typedef struct {
    const char *start;
    size_t size;
} Bytes;

static bool write_all(int file, const void *context)
{
    for (Bytes left = *(const Bytes *)context; left.size > 0;) {
        ssize_t written = write(file, left.start, left.size < INT32_MAX ? (unsigned)left.size : INT32_MAX);
        if (written > 0) {
            left = (Bytes){left.start + written, left.size - (size_t)written};
        } else if (written == 0 || errno != EINTR) {
            errno = written == 0 ? ENOSPC : errno;
            return false;
        }
    }
    return true;
}

bool file_replace(const char *path, const void *bytes, size_t size)
{
    return file_system_replace(path, write_all, &(Bytes){bytes, size});
}

typedef struct {
    FilePrinter *print;
    const void *context;
} Printing;

// Closing a stream closes its descriptor, so the stream gets a copy.
static bool print_all(int file, const void *context)
{
    const Printing *printing = context;
    int copy = dup(file);
    if (copy < 0) {
        return false;
    }
    FILE *stream = fdopen(copy, "wb");
    if (!stream) {
        file_system_close(copy);
        return false;
    }
    printing->print(stream, printing->context);
    bool is_whole = !ferror(stream);
    return fclose(stream) == 0 && is_whole;
}

bool file_print(const char *path, FilePrinter *print, const void *context)
{
    return file_system_replace(path, print_all, &(Printing){print, context});
}

bool file_remove(const char *path)
{
    return unlink(path) == 0 || rmdir(path) == 0;
}

static bool make_folder(const char *path)
{
    if (file_system_make_folder(path)) {
        return true;
    }
    if (errno != EEXIST) {
        return false;
    }
    FileKind kind = file_kind(path, NULL);
    errno = kind == FILE_MISSING ? errno : ENOTDIR;
    return kind == FILE_FOLDER;
}

bool file_make_folders(const char *path)
{
    if (make_folder(path)) {
        return true;
    }
    if (errno != ENOENT || path[0] == '\0') {
        return false;
    }
    // Each call drops a name, or the slash after one.
    const char *name = file_base_name(path);
    Arena arena = {0};
    const char *above = arena_text(&arena, path, name[0] ? (size_t)(name - path) : strlen(path) - 1);
    bool made = file_make_folders(above) && make_folder(path);
    arena_free(&arena);
    return made;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

bool file_list(Arena *arena, const char *folder, FileList *list)
{
    *list = (FileList){0};
    bool listed = file_system_list(arena, folder, list);
    if (list->count > 1) {
        qsort(list->names, (size_t)list->count, sizeof(const char *), compare_names);
    }
    return listed;
}
