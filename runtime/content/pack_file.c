// Reads the bytes of a pack's file, from a folder or from a zip.
#include "content/pack_file.h"

#include "base/file.h"
#include "content/archive/archive.h"

#include <errno.h>
#include <string.h>

enum { MOST_BYTES = LOADER_MAX_FILE_MIB << 20 };

char *pack_file_read(Arena *arena, const PackFile *file, size_t *size)
{
    return file->member ? archive_read(arena, file->member, MOST_BYTES, size)
                        : file_read(arena, file->path, MOST_BYTES, size);
}

int32_t pack_file_read_start(const PackFile *file, void *bytes, int32_t count)
{
    if (file->size > MOST_BYTES) {
        errno = EFBIG;
        return NONE;
    }
    if (file->member) {
        return archive_read_start(file->member, bytes, count);
    }
    FILE *stream = fopen(file->path, "rb");
    if (!stream) {
        return NONE;
    }
    size_t read = fread(bytes, 1, (size_t)count, stream);
    fclose(stream);
    return (int32_t)read;
}

void pack_file_report_failure(Loader *loader, const PackFile *file, Severity severity)
{
    if (errno == EFBIG) {
        loader_report_file(loader, SEVERITY_ERROR, file->shown, "limit", "this file is larger than the limit of %d MiB",
                           LOADER_MAX_FILE_MIB);
    } else {
        loader_report_file(loader, severity, file->shown, "unreadable", "cannot read this file: %s",
                           errno == EBADMSG ? "its zip is damaged" : strerror(errno));
    }
}
