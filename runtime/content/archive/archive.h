// Reads the files of a zip in place. The zip is open only while a file is being read, so it can be replaced at any
// time.
#pragma once

#include "base/arena.h"

// The files of one zip may be this many, and this large together once they are unpacked.
enum { ARCHIVE_MAX_FILES = 100000, ARCHIVE_MAX_MIB = 512 };

// The bytes of one path. Composing its accents takes more than linear time.
enum { ARCHIVE_MAX_NAME = 1024 };

typedef struct Archive Archive;

typedef struct ArchiveMember {
    Archive *archive;
    const char *name;    // as archive_names_clean returns it
    const char *refusal; // why this file cannot be used, as a phrase that follows its name, or NULL
    int64_t size;        // unpacked
    uint32_t checksum;
    int32_t index; // in the zip's own order
} ArchiveMember;

// The members are in the order in which a walk of the unpacked folders would meet them.
typedef struct {
    ArchiveMember *items;
    int32_t count;
} ArchiveMembers;

// Lists the zip at a real path. The members can be read until the arena is freed. Returns NULL, or else why the whole
// zip is refused and what to do about it.
const char *archive_open(Arena *arena, const char *path, ArchiveMembers *members);

// Returns a whole member followed by a zero. On failure it returns NULL and leaves the cause in errno, which is EFBIG
// for more than `limit` bytes, and EBADMSG for damage. If the zip has been replaced, it reads the member of the same
// name in the new one. Any thread may call it.
char *archive_read(Arena *arena, const ArchiveMember *member, size_t limit, size_t *size);

// Reads up to `count` bytes from the start of a member, and returns their number. On failure it returns NONE and leaves
// the cause in errno, as archive_read does.
int32_t archive_read_start(const ArchiveMember *member, void *bytes, int32_t count);

// Returns whether a member unpacks to the size and the checksum that the zip gives for it.
bool archive_is_whole(const ArchiveMember *member);
