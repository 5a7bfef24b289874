// Lays out the records of a zip.
#include "support/zips.h"

#include "support/testing.h"

#include <string.h>
#include <zlib.h>

// A gzip file is a deflated stream between a header and a trailer of these sizes.
enum { GZIP_HEADER = 10, GZIP_TRAILER = 8, DEFLATED = 8, HAS_DESCRIPTOR = 8 };

typedef struct {
    Arena *arena;
    unsigned char *bytes;
    int32_t size;
} Output;

typedef struct {
    Bytes packed;
    uint64_t size, crc, offset;
} Laid;

static void put(Output *out, uint64_t value, int32_t size)
{
    for (int32_t i = 0; i < size; i++) {
        ARENA_PUSH(out->arena, out->bytes, out->size, (unsigned char)(value >> (8 * i)));
    }
}

static void put_bytes(Output *out, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        put(out, ((const unsigned char *)bytes)[i], 1);
    }
}

static void put_kind(Output *out, const ZipEntry *entry)
{
    put(out, entry->is_zip64 ? 45 : 20, 2);
    put(out, entry->flags, 2);
    put(out, entry->method, 2);
    put(out, 0x00210000, 4);
}

static void put_sizes(Output *out, Laid laid)
{
    put(out, laid.crc, 4);
    put(out, laid.packed.size, 4);
    put(out, laid.size, 4);
}

static Laid put_file(Output *out, const ZipEntry *entry)
{
    const char *text = entry->text ? entry->text : "";
    Bytes plain = {(const unsigned char *)text, entry->size ? entry->size : strlen(text)};
    Laid laid = {plain, plain.size + (uint64_t)entry->size_error,
                 crc32(0, plain.data, (uInt)plain.size) + entry->crc_error, (uint64_t)out->size};
    if (entry->method == DEFLATED) {
        Bytes gzip = gzip_compress(out->arena, plain);
        laid.packed = (Bytes){gzip.data + GZIP_HEADER, gzip.size - GZIP_HEADER - GZIP_TRAILER};
    }
    put(out, 0x04034b50, 4);
    put_kind(out, entry);
    put_sizes(out, entry->flags & HAS_DESCRIPTOR ? (Laid){0} : laid);
    put(out, strlen(entry->name), 4);
    put_bytes(out, entry->name, strlen(entry->name));
    put_bytes(out, laid.packed.data, laid.packed.size);
    if (entry->flags & HAS_DESCRIPTOR) {
        put(out, 0x08074b50, 4);
        put_sizes(out, laid);
    }
    return laid;
}

static void put_listing(Output *out, const ZipEntry *entry, Laid laid)
{
    put(out, 0x02014b50, 4);
    put(out, entry->mode ? 0x031e : 0x0014, 2);
    put_kind(out, entry);
    put_sizes(out, entry->is_zip64 ? (Laid){{NULL, UINT32_MAX}, UINT32_MAX, laid.crc, 0} : laid);
    put(out, strlen(entry->name), 2);
    put(out, entry->is_zip64 ? 20 : 0, 8);
    put(out, (uint64_t)entry->mode << 16, 4);
    put(out, laid.offset, 4);
    put_bytes(out, entry->name, strlen(entry->name));
    if (entry->is_zip64) {
        put(out, 0x00100001, 4);
        put(out, laid.size, 8);
        put(out, laid.packed.size, 8);
    }
}

static void put_ending(Output *out, uint64_t count, uint64_t start, bool is_zip64)
{
    uint64_t end = (uint64_t)out->size;
    if (is_zip64) {
        put(out, 0x06064b50, 4);
        put(out, 44, 8);
        put(out, 0x002d002d, 4);
        const uint64_t numbers[] = {0, count, count, end - start, start, 0x07064b50, end};
        for (int32_t i = 0; i < COUNT_OF(numbers); i++) {
            put(out, numbers[i], 8);
        }
        put(out, 1, 4);
    }
    put(out, 0x06054b50, 8);
    put(out, is_zip64 ? UINT32_MAX : count << 16 | count, 4);
    put(out, is_zip64 ? UINT64_MAX : start << 32 | (end - start), 8);
    put(out, 0, 2);
}

Bytes zips_make(Arena *arena, const ZipEntry *entries, int32_t count)
{
    Output out = {.arena = arena};
    Laid *laid = ARENA_NEW(arena, Laid, count);
    bool is_zip64 = count >= UINT16_MAX;
    for (int32_t i = 0; i < count; i++) {
        laid[i] = put_file(&out, &entries[i]);
        is_zip64 |= entries[i].is_zip64;
    }
    int32_t start = out.size;
    for (int32_t i = 0; i < count; i++) {
        put_listing(&out, &entries[i], laid[i]);
    }
    put_ending(&out, (uint64_t)count, (uint64_t)start, is_zip64);
    return (Bytes){out.bytes, (size_t)out.size};
}

const char *zips_write(const char *folder, const char *name, const ZipEntry *entries, int32_t count)
{
    Arena arena = {0};
    Bytes zip = zips_make(&arena, entries, count);
    const char *path = write_bytes(folder, name, zip.data, zip.size);
    arena_free(&arena);
    return path;
}
