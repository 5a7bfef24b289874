// Writes a pack's files into a zip in memory, with libzip.
#include "content/archive/pack_zip.h"

#include "content/archive/archive.h"
#include "content/archive/archive_names.h"
#include "content/archive/pack_papers.h"

#include <string.h>
#include <zip.h>

// Every file gets noon on 1 January 1980, which is the first day that a zip can state, and the mode rw-r--r--.
enum { DOS_DATE = 1 << 5 | 1, DOS_TIME = 12 << 11, FILE_MODE = 0100644, DEFLATE_LEVEL = 6 };

PackFiles pack_zip_files(Arena *arena, const Pack *pack)
{
    PackFiles files = {0};
    for (int32_t i = 0; i < pack->extras.count; i++) {
        if (pack->extras.items[i].path && text_compare_folded(pack->extras.items[i].name, MANIFEST_FILE) == 0) {
            ARENA_PUSH(arena, files.items, files.count, pack->extras.items[i]);
        }
    }
    const PackFiles lists[] = {pack_papers(arena, pack, PAPERS_ALL), pack->content, pack->images, pack->sounds,
                               pack->fonts};
    for (int32_t list = 0; list < COUNT_OF(lists); list++) {
        for (int32_t i = 0; i < lists[list].count; i++) {
            ARENA_PUSH(arena, files.items, files.count, lists[list].items[i]);
        }
    }
    return files;
}

// Returns a name as the zip will hold it, or NULL if libzip would refuse it, or it would not be read back.
static const char *name_in_zip(Arena *arena, const char *name)
{
    bool is_plain = !strchr(name, '\\') && strcmp(text_printable(arena, name), name) == 0;
    const char *clean = is_plain ? archive_names_clean(arena, name) : NULL;
    return clean && strlen(clean) <= ARCHIVE_MAX_NAME ? clean : NULL;
}

// A folder that is called "images", or ".hidden", would not be recognised as a wrapping, so such a pack gets none.
static const char *wrapping_of(Arena *arena, const Pack *pack)
{
    const char *name = pack_is_part(pack->name) || pack_is_litter(pack->name) ? NULL : name_in_zip(arena, pack->name);
    return name ? arena_format(arena, "%s/", name) : "";
}

static bool add_file(Loader *loader, zip_t *zip, const char *wrapping, const PackFile *file)
{
    Arena *arena = &loader->scratch;
    const char *name = name_in_zip(arena, arena_format(arena, "%s%s", wrapping, file->place));
    if (!name || zip_name_locate(zip, name, 0) >= 0) {
        loader_report_file(
            loader, SEVERITY_ERROR, file->shown, "bad-path", "%s; rename this file",
            name ? "another file has this name, with its accents encoded in another way"
                 : "a path in a zip must be UTF-8 of at most 1024 bytes, with no backslash or control character");
        return false;
    }
    size_t size = 0;
    const char *bytes = pack_file_read(arena, file, &size);
    if (!bytes) {
        pack_file_report_failure(loader, file, SEVERITY_ERROR);
        return false;
    }
    zip_source_t *source = zip_source_buffer(zip, bytes, size, 0);
    zip_int64_t added = source ? zip_file_add(zip, name, source, ZIP_FL_ENC_UTF_8) : -1;
    if (added < 0) {
        zip_source_free(source);
        return false;
    }
    zip_uint64_t index = (zip_uint64_t)added;
    return zip_set_file_compression(zip, index, ZIP_CM_DEFLATE, DEFLATE_LEVEL) == 0 &&
           zip_file_set_dostime(zip, index, DOS_TIME, DOS_DATE, 0) == 0 &&
           zip_file_set_external_attributes(zip, index, 0, ZIP_OPSYS_UNIX, (zip_uint32_t)FILE_MODE << 16) == 0;
}

static Bytes read_back(Arena *arena, zip_source_t *buffer)
{
    zip_stat_t about;
    if (zip_source_stat(buffer, &about) != 0 || zip_source_open(buffer) != 0) {
        return (Bytes){0};
    }
    unsigned char *bytes = arena_array(arena, 1, (size_t)about.size + 1);
    bool is_read = zip_source_read(buffer, bytes, about.size) == (zip_int64_t)about.size;
    zip_source_close(buffer);
    return (Bytes){is_read ? bytes : NULL, (size_t)about.size};
}

static bool check_size(Loader *loader, const Pack *pack, PackFiles files)
{
    int64_t size = 0;
    for (int32_t i = 0; i < files.count; i++) {
        size += files.items[i].size;
    }
    if (files.count > ARCHIVE_MAX_FILES || size > (int64_t)ARCHIVE_MAX_MIB << 20) {
        loader_report_file(loader, SEVERITY_ERROR, pack->folder, "limit",
                           "this is more than the %d MiB or %d files that a zip may hold; use it as a folder",
                           ARCHIVE_MAX_MIB, ARCHIVE_MAX_FILES);
        return false;
    }
    if (files.count == pack_papers(&loader->scratch, pack, PAPERS_ALL).count) {
        loader_report_file(loader, SEVERITY_ERROR, pack->folder, "not-a-pack", "this has no file that the game reads");
        return false;
    }
    return true;
}

Bytes pack_zip(Loader *loader, const Pack *pack)
{
    PackFiles files = pack_zip_files(&loader->scratch, pack);
    if (!check_size(loader, pack, files)) {
        return (Bytes){0};
    }
    int32_t failures = loader->failures;
    zip_source_t *buffer = zip_source_buffer_create(NULL, 0, 0, NULL);
    zip_t *zip = buffer ? zip_open_from_source(buffer, ZIP_TRUNCATE, NULL) : NULL;
    if (!zip) {
        fatal("out of memory");
    }
    zip_source_keep(buffer);
    const char *wrapping = wrapping_of(&loader->scratch, pack);
    bool is_whole = true;
    for (int32_t i = 0; is_whole && i < files.count; i++) {
        is_whole = add_file(loader, zip, wrapping, &files.items[i]);
    }
    is_whole = is_whole && zip_close(zip) == 0;
    Bytes bytes = is_whole ? read_back(loader->arena, buffer) : (Bytes){0};
    if (!bytes.data && loader->failures == failures) {
        loader_report_file(loader, SEVERITY_ERROR, pack->folder, "save-failed", "cannot make the zip: %s",
                           is_whole ? zip_error_strerror(zip_source_error(buffer)) : zip_strerror(zip));
    }
    if (!is_whole) {
        zip_discard(zip);
    }
    zip_source_free(buffer);
    return bytes;
}
