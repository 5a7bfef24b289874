// Writes zips byte by byte, with the habits of other systems' tools and with damage, which no library would write.
#pragma once

#include "base/packing.h"

// The members that are zero give an ordinary stored file.
typedef struct {
    const char *name; // as its bytes are written
    const char *text;
    size_t size;        // of `text`, if that is not its length
    uint16_t method;    // 8 is deflated; any other is written as it is
    uint16_t flags;     // 1 is encrypted, 8 puts the sizes into a data descriptor, and 0x800 says UTF-8
    uint32_t mode;      // of Unix; without one, the file is from Windows
    int64_t size_error; // is added to the size that the zip states
    uint32_t crc_error; // is added to its checksum
    bool is_zip64;      // the directory states its sizes in a zip64 field, and the zip gets zip64's ending
} ZipEntry;

// Returns the bytes of a zip.
Bytes zips_make(Arena *arena, const ZipEntry *entries, int32_t count);

// Writes a zip into a folder, and returns its path.
const char *zips_write(const char *folder, const char *name, const ZipEntry *entries, int32_t count);

#define ZIP_IN(folder, name, ...) \
    zips_write(folder, name, (ZipEntry[]){__VA_ARGS__}, COUNT_OF(((ZipEntry[]){__VA_ARGS__})))
#define ZIP(name, ...) ZIP_IN(scratch_folder(), name, __VA_ARGS__)
