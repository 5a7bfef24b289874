// Lists and reads a zip as the loader does, zips it again, and checks that the copy has the same files.
#include "fuzz/archive_target.h"

#include "base/file.h"
#include "content/archive/pack_zip.h"
#include "content/manifest_file.h"
#include "support/testing.h"
#include "support/zips.h"

#include <stdlib.h>
#include <string.h>

static void require(bool holds, const char *what)
{
    if (!holds) {
        fprintf(stderr, "broken promise: %s\n", what);
        abort();
    }
}

static int64_t number_in(const json_t *entry, const char *key)
{
    double number = json_number_value(json_object_get(entry, key));
    return number > -1e15 && number < 1e15 ? (int64_t)number : 0;
}

// With "oem", each character of the name stands for one byte.
static const char *name_in(Arena *arena, const json_t *entry)
{
    const char *name = json_string_value(json_object_get(entry, "name"));
    char *bytes = arena_format(arena, "%s", name ? name : "");
    for (char *end = bytes; name && json_is_true(json_object_get(entry, "oem")) && (*end = (char)text_next(&name));) {
        end++;
    }
    return bytes;
}

static Bytes make_zip(Arena *arena, const json_t *list)
{
    int32_t count = (int32_t)json_array_size(list);
    ZipEntry *entries = ARENA_NEW(arena, ZipEntry, count);
    for (int32_t i = 0; i < count; i++) {
        const json_t *entry = json_array_get(list, (size_t)i);
        entries[i] = (ZipEntry){.name = name_in(arena, entry),
                                .text = json_string_value(json_object_get(entry, "text")),
                                .method = (uint16_t)number_in(entry, "method"),
                                .flags = (uint16_t)number_in(entry, "flags"),
                                .mode = (uint32_t)number_in(entry, "mode"),
                                .size_error = number_in(entry, "sizeError"),
                                .is_zip64 = json_is_true(json_object_get(entry, "zip64"))};
    }
    return zips_make(arena, entries, count);
}

static void put_zip(const char *path, Bytes zip)
{
    FILE *file = fopen(path, "wb");
    require(file && fwrite(zip.data, 1, zip.size, file) == zip.size && fclose(file) == 0, "the zip can be written");
}

// Returns false if the file is too large to read.
static bool check_file(Arena *arena, const PackFile *file)
{
    const char *steps = arena_format(arena, "/%s/", file->place);
    require(!strstr(steps, "/../") && !strstr(steps, "//") && !strchr(steps, '\\'), "a path stays inside its pack");
    if (file->size > LOADER_MAX_FILE_MIB << 20) {
        return false;
    }
    size_t size = 0;
    char start[16];
    const char *bytes = pack_file_read(arena, file, &size);
    require(bytes && size == (size_t)file->size, "a file of an accepted zip can be read");
    size = size < sizeof start ? size : sizeof start;
    require(pack_file_read_start(file, start, sizeof start) == (int32_t)size && memcmp(start, bytes, size) == 0,
            "a file's start is the start of the file");
    return true;
}

static void check_copy(Loader *loader, const Pack *pack, const char *path)
{
    PackFiles files = pack_zip_files(loader->arena, pack);
    bool is_readable = true;
    for (int32_t i = 0; i < files.count; i++) {
        is_readable &= check_file(loader->arena, &files.items[i]);
    }
    Bytes zip = is_readable ? pack_zip(loader, pack) : (Bytes){0};
    if (zip.data) {
        put_zip(path, zip);
        Pack copy;
        require(pack_open(loader, path, "copy", &copy), "a zip that we have written is accepted");
        require(pack_zip_files(loader->arena, &copy).count == files.count, "the copy has the same files");
    }
}

bool archive_target_run(const char *text, size_t size)
{
    static const char *path;
    static const char *copy_path;
    if (!path) {
        path = formatted("%s/input (1).zip", scratch_folder());
        copy_path = formatted("%s/copy.zip", scratch_folder());
    }
    Arena arena = {0};
    json_t *list = json_loadb(text, size, 0, NULL);
    put_zip(path, json_is_array(list) ? make_zip(&arena, list) : (Bytes){(const unsigned char *)text, size});
    json_decref(list);

    Diagnostics diagnostics = {0};
    Loader loader = loader_begin(&arena, NULL, &diagnostics);
    Pack pack;
    bool is_pack = pack_open(&loader, path, "input.zip", &pack);
    require(is_pack || diagnostics.errors > 0, "a zip that is refused says why");
    if (is_pack) {
        manifest_read(&loader, &pack);
        check_copy(&loader, &pack, copy_path);
    }
    loader_end(&loader);
    json_t *printed = diagnostics_to_json(&diagnostics);
    require(json_array_size(json_object_get(printed, "diagnostics")) == (size_t)diagnostics.count,
            "problems can be printed");
    json_decref(printed);
    diagnostics_free(&diagnostics);
    arena_free(&arena);
    return is_pack;
}
