// Recognises a file by its first bytes, as its ending may be wrong.
#include "content/archive/archive_kinds.h"

#include "base/text.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    const char *name; // or NULL for a zip
    size_t offset;
    const char *mark;
} Kind;

static const Kind kinds[] = {
    {NULL, 0, "PK\x03\x04"},
    {NULL, 0, "PK\x05\x06"},
    {NULL, 0, "PK\x07\x08"},
    {"a 7z archive", 0, "7z\xbc\xaf\x27\x1c"},
    {"a RAR archive", 0, "Rar!\x1a\x07"},
    {"a gzip archive (.tar.gz)", 0, "\x1f\x8b"},
    {"a bzip2 archive (.tar.bz2)", 0, "BZh"},
    {"an XZ archive (.tar.xz)", 0, "\xfd\x37zXZ"},
    {"a Zstandard archive (.tar.zst)", 0, "\x28\xb5\x2f\xfd"},
    {"a cabinet archive (.cab)", 0, "MSCF"},
    {"a tar archive", 257, "ustar"},
};

typedef struct {
    char bytes[512]; // ends with a zero
    size_t size;
} Start;

static Start read_start(const char *path)
{
    Start start = {0};
    FILE *stream = fopen(path, "rb");
    if (stream) {
        start.size = fread(start.bytes, 1, sizeof start.bytes - 1, stream);
        fclose(stream);
    }
    return start;
}

static const Kind *find_kind(const Start *start)
{
    for (const Kind *kind = kinds; kind < kinds + COUNT_OF(kinds); kind++) {
        if (memcmp(start->bytes + kind->offset, kind->mark, strlen(kind->mark)) == 0) {
            return kind;
        }
    }
    return NULL;
}

bool archive_kinds_has_ending(const char *name)
{
    static const char *const endings[] = {".zip",  ".7z",  ".rar", ".tar", ".gz",  ".tgz",
                                          ".tbz2", ".bz2", ".xz",  ".txz", ".zst", ".cab"};
    bool has_ending = false;
    for (int32_t i = 0; i < COUNT_OF(endings); i++) {
        has_ending |= text_ends_with_folded(name, endings[i]);
    }
    return has_ending;
}

bool archive_kinds_is_archive(const char *path)
{
    Start start = read_start(path);
    return archive_kinds_has_ending(path) || find_kind(&start);
}

const char *archive_kinds_explain(Arena *arena, const char *path)
{
    Start start = read_start(path);
    const Kind *kind = find_kind(&start);
    if (kind && kind->name) {
        return arena_format(arena, "this is %s, and only zips are read; unpack it, and use the folder", kind->name);
    }
    if (kind) {
        return "this zip is damaged or cut short; download it again";
    }
    if (start.size == 0) {
        return "this file is empty; wait until its download has ended, or download it again";
    }
    if (text_contains_folded(start.bytes, "<!doctype html") || text_contains_folded(start.bytes, "<html")) {
        return "this is a web page (HTML), not a zip; open its address in a browser, and download the zip from there";
    }
    return "this is not a zip, whatever its name says; download it again, or unpack it and use the folder";
}
