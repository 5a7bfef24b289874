// Copies a mod's zip into the mods folder, or makes one there from the mod's folder.
#include "cli/mod_install.h"

#include "content/archive/archive_names.h"
#include "content/archive/pack_zip.h"

#include <errno.h>
#include <string.h>

static Bytes read_zip(Arena *arena, const char *path)
{
    Bytes bytes = {0};
    bytes.data = (const unsigned char *)file_read(arena, path, INT32_MAX, &bytes.size);
    return bytes;
}

static int32_t find_by_path(const ModLibrary *library, const char *real)
{
    for (int32_t i = 0; real && i < library->count; i++) {
        if (strcmp(library->items[i].manifest.folder, real) == 0) {
            return i;
        }
    }
    return NONE;
}

// A zip with no folder around its files takes its name from the file, so the same bytes may be another mod.
static int32_t find_by_bytes(const ModLibrary *library, const Pack *pack, Bytes zip)
{
    int32_t found = NONE;
    for (int32_t i = 0; i < library->count && found == NONE; i++) {
        const Manifest *mod = &library->items[i].manifest;
        int64_t size = 0;
        if (file_kind(mod->folder, &size) == FILE_REGULAR && (uint64_t)size == zip.size &&
            strcmp(mod->folder_name, pack->name) == 0) {
            Arena arena = {0};
            Bytes other = read_zip(&arena, mod->folder);
            found = other.data && other.size == zip.size && memcmp(other.data, zip.data, zip.size) == 0 ? i : NONE;
            arena_free(&arena);
        }
    }
    return found;
}

// The number is written as a browser writes it, so it does not become part of the mod's name.
static const char *free_path(Arena *arena, const char *folder, const char *name)
{
    const char *stem = file_join(arena, folder, pack_is_litter(name) ? arena_format(arena, "_%s", name) : name);
    const char *path = arena_format(arena, "%s.zip", stem);
    for (int32_t number = 2; file_kind(path, NULL) != FILE_MISSING; number++) {
        path = arena_format(arena, "%s (%d).zip", stem, number);
    }
    return path;
}

static int32_t write_zip(ModLibrary *library, Loader *loader, const char *name, Bytes zip)
{
    if (library->count == MOD_LIBRARY_CAPACITY) {
        loader_report_file(loader, SEVERITY_ERROR, library->folder, "limit",
                           "the mods folder has the limit of %d mods already; delete one", MOD_LIBRARY_CAPACITY);
        return NONE;
    }
    const char *path = free_path(loader->arena, library->folder, name);
    if (!file_make_folders(library->folder) || !file_replace(path, zip.data, zip.size)) {
        loader_report_file(loader, SEVERITY_ERROR, path, "save-failed", "cannot write into the mods folder: %s",
                           strerror(errno));
        return NONE;
    }
    mod_library_scan(library, library->save_folder);
    int32_t index = find_by_path(library, file_real_path(loader->arena, path));
    if (index == NONE) {
        loader_report_file(loader, SEVERITY_ERROR, path, "unreadable", "the mod's copy cannot be read back");
    }
    return index;
}

static int32_t install(ModLibrary *library, Loader *loader, const Pack *pack)
{
    int32_t index = find_by_path(library, pack->folder);
    if (index != NONE) {
        return index;
    }
    bool is_zip = pack_is_archive(pack->folder);
    Bytes zip = is_zip ? read_zip(loader->arena, pack->folder) : pack_zip(loader, pack);
    if (!zip.data) {
        if (is_zip) {
            loader_report_file(loader, SEVERITY_ERROR, pack->folder, "unreadable", "cannot read this file: %s",
                               strerror(errno));
        }
        return NONE;
    }
    index = find_by_bytes(library, pack, zip);
    const char *name = is_zip ? archive_names_folder(loader->arena, pack->folder) : pack->name;
    return index != NONE ? index : write_zip(library, loader, name, zip);
}

int32_t mod_install(ModLibrary *library, const char *path, Diagnostics *diagnostics)
{
    assert(library->folder);
    mod_library_scan(library, library->save_folder);
    Arena arena = {0};
    Loader loader = loader_begin(&arena, NULL, diagnostics);
    Pack pack;
    bool is_open = pack_open(&loader, path, path, &pack) && loader.failures == 0;
    int32_t index = is_open ? install(library, &loader, &pack) : NONE;
    loader_end(&loader);
    arena_free(&arena);
    return index;
}
