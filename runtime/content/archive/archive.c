// Lists and reads a zip with libzip, which gets the zip's bytes from a source of our own.
#include "content/archive/archive.h"

#include "base/file.h"
#include "base/text.h"
#include "content/archive/archive_kinds.h"
#include "content/archive/archive_names.h"

#include <errno.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <zip.h>

// libzip keeps the whole directory in memory before its entries can be counted, so it gets only this much to read.
enum { DIRECTORY_MAX_MIB = 32 };

// A zip made on Unix has each file's mode in the upper half of its attributes.
enum { MODE_TYPE = 0170000, MODE_LINK = 0120000 };

struct Archive {
    const char *path;
    pthread_mutex_t lock; // guards all that follows

    zip_t *zip;     // or NULL if the file at `path` is no longer a zip
    uint64_t stamp; // of the file whose directory `zip` holds
    bool is_replaced;
    const char **keys; // each member's name as libzip looks it up, by the member's index

    FILE *stream; // open only between `take` and `release`
    int64_t size, offset, bytes_left;
    zip_error_t error;
};

// A failure is passed on as the end of the file, because libzip would never use the source again after an error.
static zip_int64_t read_source(Archive *archive, void *bytes, zip_uint64_t count)
{
    archive->bytes_left -= (int64_t)count;
    size_t read = archive->bytes_left < 0 ? 0 : fread(bytes, 1, (size_t)count, archive->stream);
    archive->offset += (int64_t)read;
    return (zip_int64_t)read;
}

static zip_int64_t seek_source(Archive *archive, void *arguments, zip_uint64_t size)
{
    zip_int64_t offset = zip_source_seek_compute_offset((zip_uint64_t)archive->offset, (zip_uint64_t)archive->size,
                                                        arguments, size, &archive->error);
    if (offset < 0 || (offset != archive->offset && fseek(archive->stream, (long)offset, SEEK_SET) != 0)) {
        return -1;
    }
    archive->offset = offset;
    return 0;
}

static zip_int64_t serve_source(void *context, void *data, zip_uint64_t size, zip_source_cmd_t command)
{
    Archive *archive = context;
    switch (command) {
    case ZIP_SOURCE_SUPPORTS:
        return ZIP_SOURCE_SUPPORTS_SEEKABLE;
    case ZIP_SOURCE_READ:
        return read_source(archive, data, size);
    case ZIP_SOURCE_SEEK:
        return seek_source(archive, data, size);
    case ZIP_SOURCE_TELL:
        return archive->offset;
    case ZIP_SOURCE_STAT:
        zip_stat_init(data);
        ((zip_stat_t *)data)->size = (zip_uint64_t)archive->size;
        ((zip_stat_t *)data)->valid = ZIP_STAT_SIZE;
        return sizeof(zip_stat_t);
    case ZIP_SOURCE_ERROR:
        return zip_error_to_data(&archive->error, data, size);
    default:
        return 0;
    }
}

// Returns libzip's code for what has gone wrong, or ZIP_ER_OK.
static int read_directory(Archive *archive)
{
    zip_discard(archive->zip);
    archive->zip = NULL;
    file_kind(archive->path, &archive->size);
    if (archive->size > INT32_MAX) { // fseek goes no further on every platform
        return ZIP_ER_MEMORY;
    }
    zip_error_t error;
    zip_error_init(&error);
    archive->bytes_left = DIRECTORY_MAX_MIB << 20;
    zip_source_t *source = zip_source_function_create(serve_source, archive, &error);
    archive->zip = source ? zip_open_from_source(source, ZIP_RDONLY, &error) : NULL;
    if (!archive->zip) {
        zip_source_free(source);
    }
    int failure = archive->bytes_left < 0 ? ZIP_ER_MEMORY : zip_error_code_zip(&error);
    zip_error_fini(&error);
    archive->bytes_left = INT64_MAX;
    return archive->zip ? ZIP_ER_OK : failure;
}

// Takes the lock and opens the file. Call `release` afterwards, even if this returns false.
static bool take(Archive *archive)
{
    pthread_mutex_lock(&archive->lock);
    archive->offset = 0;
    archive->stream = fopen(archive->path, "rb");
    return archive->stream;
}

static void release(Archive *archive)
{
    int cause = errno;
    if (archive->stream) {
        fclose(archive->stream);
    }
    archive->stream = NULL;
    pthread_mutex_unlock(&archive->lock);
    errno = cause;
}

static void close_archive(void *context)
{
    Archive *archive = context;
    zip_discard(archive->zip);
    zip_error_fini(&archive->error);
    pthread_mutex_destroy(&archive->lock);
}

static const char *too_large(Arena *arena)
{
    return arena_format(arena,
                        "this zip unpacks to more than the limit of %d MiB or %d files; if you trust it, unpack it and "
                        "use the folder",
                        ARCHIVE_MAX_MIB, ARCHIVE_MAX_FILES);
}

static const char *explain_failure(Arena *arena, const char *path, int failure)
{
    if (failure == ZIP_ER_MEMORY) {
        return too_large(arena);
    }
    if (failure == ZIP_ER_MULTIDISK) {
        return "this is one part of a zip that is split into several files; unpack them, and use the folder";
    }
    return archive_kinds_explain(arena, path);
}

static const char *find_refusal(Arena *arena, zip_t *zip, const zip_stat_t *about)
{
    static const char *const methods[] = {
        [9] = "Deflate64", [12] = "bzip2", [14] = "LZMA", [93] = "Zstandard", [95] = "XZ", [98] = "PPMd"};
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(zip, about->index, 0, &system, &attributes);
    if ((system == ZIP_OPSYS_UNIX || system == ZIP_OPSYS_OS_X) && (attributes >> 16 & MODE_TYPE) == MODE_LINK) {
        return "is a symbolic link; put the file itself in its place, and zip the folder again";
    }
    if (about->encryption_method != ZIP_EM_NONE) {
        return "is encrypted; unpack the zip with its password, and use the folder";
    }
    // The libzip of one system may know more methods, but a zip must work on all.
    uint16_t method = about->comp_method;
    if (method != ZIP_CM_STORE && method != ZIP_CM_DEFLATE) {
        return arena_format(arena,
                            "is compressed with %s, and only Deflate is read; unpack the zip and use the folder, or "
                            "zip it again with Deflate",
                            method < COUNT_OF(methods) && methods[method] ? methods[method] : "a rare method");
    }
    return NULL;
}

// A slash comes before every other byte, so the files of a folder stay together, as they do in a walk.
static int compare_members(const void *first, const void *second)
{
    const ArchiveMember *one = first;
    const ArchiveMember *other = second;
    const unsigned char *a = (const unsigned char *)one->name;
    const unsigned char *b = (const unsigned char *)other->name;
    while (*a && *a == *b) {
        a++;
        b++;
    }
    int order = (*a == '/' ? 1 : 2 * *a) - (*b == '/' ? 1 : 2 * *b);
    return order != 0 ? order : one->index - other->index;
}

// A file clashes with another of its name, and with a folder of its name. Two entries for one folder are harmless.
static void refuse_duplicates(ArchiveMembers members)
{
    for (int32_t i = 0; i + 1 < members.count; i++) {
        const char *name = members.items[i].name;
        const char *next = members.items[i + 1].name;
        size_t length = strlen(name);
        bool is_file = length > 0 && name[length - 1] != '/';
        if (is_file && strncmp(name, next, length) == 0 && (next[length] == '\0' || next[length] == '/')) {
            members.items[i].refusal = "is in the zip twice, so it is unclear which is meant; zip the folder again";
        }
    }
}

static const char *list_members(Arena *arena, Archive *archive, ArchiveMembers *members)
{
    zip_int64_t entries = zip_get_num_entries(archive->zip, 0);
    if (entries > ARCHIVE_MAX_FILES) {
        return too_large(arena);
    }
    int32_t count = (int32_t)entries;
    ArchiveMember *items = ARENA_NEW(arena, ArchiveMember, count);
    const char **names = ARENA_NEW(arena, const char *, count);
    archive->keys = ARENA_NEW(arena, const char *, count);
    uint64_t room = (uint64_t)ARCHIVE_MAX_MIB << 20;
    uint64_t packed_room = (uint64_t)archive->size; // members that share their bytes would multiply the work
    for (int32_t i = 0; i < count; i++) {
        zip_stat_t about;
        if (zip_stat_index(archive->zip, (zip_uint64_t)i, 0, &about) != 0 || about.comp_size > packed_room) {
            return archive_kinds_explain(arena, archive->path);
        }
        if (about.size > room) {
            return too_large(arena);
        }
        room -= about.size;
        packed_room -= about.comp_size;
        archive->keys[i] = arena_format(arena, "%s", about.name);
        names[i] = zip_get_name(archive->zip, (zip_uint64_t)i, ZIP_FL_ENC_RAW);
        if (strlen(names[i]) > ARCHIVE_MAX_NAME) {
            return arena_format(arena, "a path in this zip is longer than the limit of %d bytes; shorten it",
                                ARCHIVE_MAX_NAME);
        }
        items[i] = (ArchiveMember){archive,   NULL, find_refusal(arena, archive->zip, &about), (int64_t)about.size,
                                   about.crc, i};
    }
    archive_names_decode(arena, names, count);
    for (int32_t i = 0; i < count; i++) {
        items[i].name = archive_names_clean(arena, names[i]);
        if (!items[i].name) {
            return arena_format(arena, "the path \"%s\" leads outside the zip, so the zip is not safe to use",
                                text_printable(arena, names[i]));
        }
    }
    qsort(items, (size_t)count, sizeof *items, compare_members);
    *members = (ArchiveMembers){items, count};
    refuse_duplicates(*members);
    return NULL;
}

const char *archive_open(Arena *arena, const char *path, ArchiveMembers *members)
{
    *members = (ArchiveMembers){0};
    Archive *archive = ARENA_NEW(arena, Archive, 1);
    archive->path = arena_format(arena, "%s", path);
    archive->stamp = file_stamp(path, NULL);
    pthread_mutex_init(&archive->lock, NULL);
    zip_error_init(&archive->error);
    arena_on_free(arena, close_archive, archive);

    const char *problem = NULL;
    if (take(archive)) {
        int failure = read_directory(archive);
        bool is_listed = failure == ZIP_ER_OK && archive->size > 0; // libzip takes an empty file for a new zip
        problem = is_listed ? list_members(arena, archive, members) : explain_failure(arena, path, failure);
    } else {
        problem = arena_format(arena, "cannot read this file: %s", strerror(errno));
    }
    release(archive);
    return problem;
}

// Starts to read a member, and sets `size` to what the zip says of it. Call `end_member` afterwards in any case.
static zip_file_t *begin_member(const ArchiveMember *member, uint64_t *size)
{
    Archive *archive = member->archive;
    if (!take(archive)) {
        return NULL;
    }
    uint64_t stamp = file_stamp(archive->path, NULL);
    if (stamp != archive->stamp) {
        archive->stamp = stamp;
        archive->is_replaced = true;
        read_directory(archive);
    }
    zip_int64_t index = member->index;
    if (archive->zip && archive->is_replaced) {
        index = zip_name_locate(archive->zip, archive->keys[index], 0);
    }
    zip_stat_t about = {0};
    bool exists = archive->zip && index >= 0 && zip_stat_index(archive->zip, (zip_uint64_t)index, 0, &about) == 0;
    zip_file_t *file = exists ? zip_fopen_index(archive->zip, (zip_uint64_t)index, 0) : NULL;
    *size = about.size;
    errno = index < 0 ? ENOENT : EBADMSG;
    return file;
}

static void end_member(const ArchiveMember *member, zip_file_t *file)
{
    int cause = errno;
    if (file) {
        zip_fclose(file);
    }
    errno = cause;
    release(member->archive);
}

static bool read_exactly(zip_file_t *file, void *bytes, uint64_t count)
{
    bool is_read = zip_fread(file, bytes, count) == (zip_int64_t)count;
    errno = EBADMSG;
    return is_read;
}

// libzip compares the checksum when a read meets the end. A member that goes on past its size is never unpacked
// further.
static bool has_ended_well(zip_file_t *file)
{
    char more = 0;
    bool has_ended = zip_fread(file, &more, 1) == 0;
    errno = EBADMSG;
    return has_ended;
}

char *archive_read(Arena *arena, const ArchiveMember *member, size_t limit, size_t *size)
{
    uint64_t stated = 0;
    zip_file_t *file = begin_member(member, &stated);
    char *bytes = NULL;
    if (file && stated > limit) {
        errno = EFBIG;
    } else if (file) {
        *size = (size_t)stated;
        bytes = arena_array(arena, 1, *size + 1);
        bytes = read_exactly(file, bytes, stated) && has_ended_well(file) ? bytes : NULL;
    }
    end_member(member, file);
    return bytes;
}

int32_t archive_read_start(const ArchiveMember *member, void *bytes, int32_t count)
{
    uint64_t stated = 0;
    zip_file_t *file = begin_member(member, &stated);
    count = stated < (uint64_t)count ? (int32_t)stated : count;
    bool is_read = file && read_exactly(file, bytes, (uint64_t)count);
    end_member(member, file);
    return is_read ? count : NONE;
}

bool archive_is_whole(const ArchiveMember *member)
{
    char part[16384];
    uint64_t left = 0;
    zip_file_t *file = begin_member(member, &left);
    bool is_whole = file && left == (uint64_t)member->size;
    while (is_whole && left > 0) {
        uint64_t count = left < sizeof part ? left : sizeof part;
        is_whole = read_exactly(file, part, count);
        left -= count;
    }
    is_whole = is_whole && has_ended_well(file);
    end_member(member, file);
    return is_whole;
}
