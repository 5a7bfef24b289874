// Wraps the calls to the file system, so that a test can make any of them fail.
#include "storage/faults.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

typedef enum { LOOKS = 0, CHANGES = 1, TAKES_SPACE = 2, WAITS = 4 } Nature;

static bool is_counting;
static Fault fault;
static int32_t first, count;
static char calls[4096];

void faults_begin(Fault new_fault, int32_t first_call)
{
    is_counting = true;
    fault = new_fault;
    first = first_call;
    count = 0;
    calls[0] = '\0';
}

int32_t faults_end(void)
{
    is_counting = false;
    fault = FAULT_NONE;
    return count;
}

const char *faults_calls(void)
{
    return calls;
}

// Counts a call. If the call must fail, this sets errno and returns true.
static bool fails(const char *name, int nature)
{
    if (!is_counting) {
        return false;
    }
    snprintf(calls + strlen(calls), sizeof calls - strlen(calls), "%s ", name);
    int32_t since = count++ - first;
    if (fault == FAULT_KILL && since == 0) {
        raise(SIGKILL);
    }
    int cause = since < 0                                                          ? 0
                : fault == FAULT_FOR_GOOD || (fault == FAULT_ONCE && since == 0)   ? EIO
                : fault == FAULT_FULL_DISK && (nature & TAKES_SPACE)               ? ENOSPC
                : fault == FAULT_READ_ONLY && (nature & CHANGES)                   ? EROFS
                : fault == FAULT_INTERRUPTED && (nature & WAITS) && since % 2 == 1 ? EINTR
                                                                                   : 0;
    errno = cause != 0 ? cause : errno;
    return cause != 0;
}

static size_t shortened(size_t size)
{
    return fault == FAULT_INTERRUPTED ? size - size / 2 : size;
}

#define WRAP(type, name, parameters) \
    type real_##name parameters __asm__("__real_" #name); \
    type faulty_##name parameters __asm__("__wrap_" #name); \
    type faulty_##name parameters

#define WRAP_PLAINLY(name, nature, parameters, arguments) \
    WRAP(int, name, parameters) \
    { \
        return fails(#name, nature) ? -1 : real_##name arguments; \
    }

WRAP_PLAINLY(stat, LOOKS, (const char *path, struct stat *status), (path, status))
WRAP_PLAINLY(fchmod, CHANGES, (int file, mode_t mode), (file, mode))
WRAP_PLAINLY(flock, WAITS, (int file, int operation), (file, operation))
WRAP_PLAINLY(rename, CHANGES, (const char *from, const char *to), (from, to))
WRAP_PLAINLY(unlink, CHANGES, (const char *path), (path))
WRAP_PLAINLY(remove, CHANGES, (const char *path), (path))

// A read-only disk still says that a folder is there.
WRAP(int, mkdir, (const char *path, mode_t mode))
{
    struct stat status;
    return fails("mkdir", real_stat(path, &status) == 0 ? LOOKS : CHANGES | TAKES_SPACE) ? -1 : real_mkdir(path, mode);
}

WRAP(char *, realpath, (const char *path, char *resolved))
{
    return fails("realpath", LOOKS) ? NULL : real_realpath(path, resolved);
}

WRAP(int, open, (const char *path, int flags, ...))
{
    va_list arguments;
    va_start(arguments, flags);
    mode_t mode = flags & O_CREAT ? va_arg(arguments, mode_t) : 0;
    va_end(arguments);
    return fails("open", flags & O_CREAT ? CHANGES : LOOKS) ? -1 : real_open(path, flags, mode);
}

WRAP(ssize_t, read, (int file, void *bytes, size_t size))
{
    return fails("read", WAITS) ? -1 : real_read(file, bytes, shortened(size));
}

WRAP(ssize_t, write, (int file, const void *bytes, size_t size))
{
    if (is_counting && count == first && fault >= FAULT_ONCE && fault <= FAULT_FULL_DISK) {
        real_write(file, bytes, size / 2);
    }
    return fails("write", CHANGES | TAKES_SPACE | WAITS) ? -1 : real_write(file, bytes, shortened(size));
}

// No test can see the effect of the real fsync, which is also slow.
WRAP(int, fsync, (int file))
{
    (void)file;
    return fails("fsync", TAKES_SPACE) ? -1 : 0;
}

// As on Linux, the file is closed even when this fails.
WRAP(int, close, (int file))
{
    int result = real_close(file);
    return fails("close", LOOKS) ? -1 : result;
}
