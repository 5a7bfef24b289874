#include "base/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

FileKind file_kind(const char *path, int64_t *size)
{
    struct stat status;
    if (stat(path, &status) != 0) {
        return FILE_MISSING;
    }
    if (size) {
        *size = status.st_size;
    }
    return S_ISREG(status.st_mode) ? FILE_REGULAR : S_ISDIR(status.st_mode) ? FILE_FOLDER : FILE_SPECIAL;
}

char *file_read(Arena *arena, const char *path, size_t limit, size_t *size)
{
    int64_t known_size = 0;
    FileKind kind = file_kind(path, &known_size);
    if ((uint64_t)known_size > limit) {
        errno = EFBIG;
        return NULL;
    }
    FILE *file = fopen(path, "rb");
    if (!file) {
        return NULL;
    }
    // A pipe has no size. The pages that it doesn't fill are never touched.
    size_t room = kind == FILE_SPECIAL ? limit + 1 : (size_t)known_size + 1;
    char *bytes = arena_array(arena, 1, room + 1);
    *size = fread(bytes, 1, room, file);
    int cause = ferror(file) ? errno : *size > limit ? EFBIG : 0;
    fclose(file);
    errno = cause;
    return cause == 0 ? bytes : NULL;
}

static bool write_all(int file, const char *bytes, size_t size)
{
    while (size > 0) {
        ssize_t written = write(file, bytes, size);
        if (written < 0 && errno != EINTR) {
            return false;
        }
        if (written > 0) {
            bytes += written;
            size -= (size_t)written;
        }
    }
    return true;
}

static bool write_to_disk(const char *path, const void *bytes, size_t size)
{
    int file = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    if (file < 0) {
        return false;
    }
    bool written = write_all(file, bytes, size) && fsync(file) == 0;
    int cause = errno;
    if (close(file) != 0 && written) {
        return false;
    }
    errno = cause;
    return written;
}

// Makes a rename outlast a power cut. Some file systems can't, and the file is whole either way.
static void sync_folder_of(char *path)
{
    int folder = open(dirname(path), O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

bool file_replace(const char *path, const void *bytes, size_t size)
{
    Arena arena = {0};
    char *temporary = arena_format(&arena, "%s.new", path);
    bool replaced = write_to_disk(temporary, bytes, size) && rename(temporary, path) == 0;
    int cause = errno;
    if (replaced) {
        sync_folder_of(temporary);
    } else {
        unlink(temporary);
    }
    arena_free(&arena);
    errno = cause;
    return replaced;
}

static bool make_folder(const char *path)
{
    if (mkdir(path, 0777) == 0) {
        return true;
    }
    if (errno != EEXIST) {
        return false;
    }
    bool is_folder = file_kind(path, NULL) == FILE_FOLDER;
    errno = ENOTDIR;
    return is_folder;
}

bool file_make_folders(const char *path)
{
    if (make_folder(path)) {
        return true;
    }
    if (errno != ENOENT || path[0] == '\0') {
        return false;
    }
    Arena arena = {0};
    const char *parent = dirname(arena_text(&arena, path, strlen(path)));
    bool made = file_make_folders(parent) && make_folder(path);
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
    DIR *directory = opendir(folder);
    if (!directory) {
        return false;
    }
    for (const struct dirent *entry = readdir(directory); entry; entry = readdir(directory)) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) {
            ARENA_PUSH(arena, list->names, list->count, arena_text(arena, entry->d_name, strlen(entry->d_name)));
        }
    }
    closedir(directory);
    if (list->count > 1) {
        qsort(list->names, (size_t)list->count, sizeof(const char *), compare_names);
    }
    return true;
}

const char *file_real_path(Arena *arena, const char *path)
{
    char *real = realpath(path, NULL);
    const char *copy = real ? arena_text(arena, real, strlen(real)) : NULL;
    free(real);
    return copy;
}

const char *file_base_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *file_user_folder(Arena *arena)
{
    const char *data = getenv("XDG_DATA_HOME");
    if (data && data[0] == '/') {
        return arena_format(arena, "%s/starcrypt", data);
    }
    const char *home = getenv("HOME");
    return home && home[0] ? arena_format(arena, "%s/.local/share/starcrypt", home) : NULL;
}

int file_lock(const char *path)
{
    int lock = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (lock >= 0 && flock(lock, LOCK_EX) != 0) {
        int cause = errno;
        close(lock);
        errno = cause;
        return NONE;
    }
    return lock;
}

void file_unlock(int lock)
{
    close(lock);
}
