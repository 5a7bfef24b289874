// Implements file.h for Linux, macOS and the browser.
#include "base/file_system.h"

#include "base/file.h"
#include "base/hash.h"

#include <ctype.h>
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

#ifdef __APPLE__
#include <limits.h>
#include <mach-o/dyld.h>
#define st_ctim st_ctimespec
#endif

static FileKind kind_of(const struct stat *status)
{
    if (S_ISREG(status->st_mode)) {
        return FILE_REGULAR;
    }
    return S_ISDIR(status->st_mode) ? FILE_FOLDER : FILE_SPECIAL;
}

FileKind file_kind(const char *path, int64_t *size)
{
    struct stat status;
    if (stat(path, &status) != 0) {
        return FILE_MISSING;
    }
    if (size) {
        *size = status.st_size;
    }
    return kind_of(&status);
}

uint64_t file_stamp(const char *path, FileKind *kind)
{
    struct stat status;
    bool exists = stat(path, &status) == 0;
    if (kind) {
        *kind = exists ? kind_of(&status) : FILE_MISSING;
    }
    return exists ? hash_chain(hash_chain((uint64_t)status.st_ctim.tv_sec, (uint64_t)status.st_ctim.tv_nsec),
                               hash_chain((uint64_t)status.st_size, (uint64_t)status.st_ino))
                  : 0;
}

int file_system_open(const char *path)
{
    return open(path, O_RDONLY | O_CLOEXEC);
}

// The new file takes the permissions of `like`, unless that is NULL.
static bool write_to_disk(const char *path, FileFiller *fill, const void *context, const struct stat *like)
{
    int file = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    if (file < 0) {
        return false;
    }
    if (like) {
        fchmod(file, like->st_mode & 0777); // some file systems have none
    }

    // A pipe or a terminal has nothing to sync.
    if (!fill(file, context) || (fsync(file) != 0 && errno != EINVAL)) {
        file_system_close(file);
        return false;
    }
    return close(file) == 0;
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

bool file_system_replace(const char *path, FileFiller *fill, const void *context)
{
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) {
        return write_to_disk(path, fill, context, NULL);
    }
    Arena arena = {0};
    const char *real = file_real_path(&arena, path);
    real = real ? real : path;
    char *temporary = arena_format(&arena, "%s.new", real);
    bool replaced = write_to_disk(temporary, fill, context, exists ? &old : NULL) && rename(temporary, real) == 0;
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

bool file_system_make_folder(const char *path)
{
    return mkdir(path, 0777) == 0;
}

bool file_system_list(Arena *arena, const char *folder, FileList *list)
{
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

const char *file_program_path(Arena *arena)
{
#ifdef __APPLE__
    char path[PATH_MAX];
    return _NSGetExecutablePath(path, &(uint32_t){sizeof path}) == 0 ? file_real_path(arena, path) : NULL;
#else
    return file_real_path(arena, "/proc/self/exe");
#endif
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

const char *file_address(Arena *arena, const char *real)
{
    const char *url = "file://";
    for (const char *at = real; *at; at++) {
        bool is_plain = isalnum((unsigned char)*at) || strchr("/-._", *at);
        url =
            is_plain ? arena_format(arena, "%s%c", url, *at) : arena_format(arena, "%s%%%02X", url, (unsigned char)*at);
    }
    return url;
}

const char *file_shell_word(Arena *arena, const char *path)
{
    bool is_plain = true;
    const char *escaped = "";
    for (const char *at = path; *at; at++) {
        is_plain &= isalnum((unsigned char)*at) || strchr("_-./", *at);
        escaped = *at == '\'' ? arena_format(arena, "%s'\\''", escaped) : arena_format(arena, "%s%c", escaped, *at);
    }
    return is_plain ? path : arena_format(arena, "'%s'", escaped);
}

static int take_lock(const char *path, int operation)
{
    int lock = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    while (lock >= 0 && flock(lock, operation) != 0) {
        if (errno != EINTR) {
            errno = errno == EWOULDBLOCK ? EBUSY : errno;
            file_system_close(lock);
            return NONE;
        }
    }
    return lock;
}

int file_lock(const char *path)
{
    return take_lock(path, LOCK_EX);
}

int file_try_lock(const char *path)
{
    return take_lock(path, LOCK_EX | LOCK_NB);
}

void file_unlock(int lock)
{
    close(lock);
}
