// One file of a pack. Everything that reads such a file goes through these functions.
#pragma once

#include "content/loader.h"
#include "content/manifest.h"

typedef struct {
    const char *name;    // below content/, images/, sounds/ or fonts/
    const char *place;   // from the top of its pack, such as "images/ship.png"
    const char *path;    // tells it from every other file; in a zip, the zip's real path and the name within it
    const char *shown;   // for diagnostics
    int64_t size;        // in bytes, when the pack was listed
    uint64_t stamp;      // changes whenever its bytes do
    const Manifest *mod; // or NULL
    const struct ArchiveMember *member; // or NULL if it is not in a zip
} PackFile;

typedef struct {
    PackFile *items;
    int32_t count;
} PackFiles;

// Returns the whole file followed by a zero. On failure it returns NULL and leaves the cause in errno, which is EFBIG
// for a file of more than LOADER_MAX_FILE_MIB. Any thread may call it.
char *pack_file_read(Arena *arena, const PackFile *file, size_t *size);

// Reads up to `count` bytes from the start of the file, and returns their number. On failure it returns NONE and leaves
// the cause in errno, as pack_file_read does. Any thread may call it.
int32_t pack_file_read_start(const PackFile *file, void *bytes, int32_t count);

// Reports the cause that a failed read has left in errno. A file that is too large is always an error.
void pack_file_report_failure(Loader *loader, const PackFile *file, Severity severity);
