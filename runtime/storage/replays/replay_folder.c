// Names the files of replays, and packs and unpacks them.
#include "storage/replays/replay_folder.h"

#include "base/hash.h"
#include "base/packing.h"
#include "content/encode.h"
#include "content/loader.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

// In a form, D stands for a digit and X for a hex digit.
#define STEM_FORM "run-DDDDDDDD-DDDDDD-XXXXXXXX"
#define HASH_FORM "-XXXXXXXXXXXXXXXX.json.gz"

enum { STEM_LENGTH = sizeof STEM_FORM - 1 };

static const size_t size_limit = (size_t)LOADER_MAX_FILE_MIB << 20;

static bool has_form(const char *name, const char *form)
{
    for (; *form; form++, name++) {
        bool is_digit = *form == 'D' || *form == 'X';
        const char *digits = *form == 'D' ? "0123456789" : "0123456789abcdef";
        if (!*name || (is_digit ? !strchr(digits, *name) : *name != *form)) {
            return false;
        }
    }
    return !*name;
}

bool replay_folder_is_name(const char *name)
{
    return has_form(name, STEM_FORM ".json");
}

// Returns the path of the content file that the packed replay at `path` needs, or NULL if `path` is not a packed
// replay.
static const char *content_of(const char *path, Arena *arena)
{
    const char *name = file_base_name(path);
    return has_form(name, STEM_FORM HASH_FORM)
               ? arena_format(arena, "%.*scontent%s", (int)(name - path), path, name + STEM_LENGTH)
               : NULL;
}

static const char *path_of(const char *folder, const char *name, Arena *arena)
{
    return arena_format(arena, "%s/replays/%s", folder, name);
}

static FileList list_files(const char *folder, Arena *arena)
{
    FileList list = {0};
    file_list(arena, file_join(arena, folder, "replays"), &list);
    return list;
}

ReplayFolder replay_folder_list(const char *folder, Arena *arena)
{
    ReplayFolder replays = {0};
    FileList list = list_files(folder, arena);
    for (int32_t i = 0; i < list.count; i++) {
        if (replay_folder_is_name(list.names[i]) || has_form(list.names[i], STEM_FORM HASH_FORM)) {
            StoredReplay replay = {arena_format(arena, "%.*s.json", STEM_LENGTH, list.names[i]),
                                   path_of(folder, list.names[i], arena)};
            ARENA_PUSH(arena, replays.items, replays.count, replay);
        }
    }
    return replays;
}

const char *replay_folder_find(const char *folder, const char *name, Arena *arena)
{
    ReplayFolder replays = replay_folder_list(folder, arena);
    // If packing was interrupted, both forms exist, and the whole file is listed last.
    for (int32_t i = replays.count - 1; i >= 0; i--) {
        if (strcmp(replays.items[i].name, name) == 0) {
            return replays.items[i].path;
        }
    }
    return NULL;
}

const char *replay_folder_new_name(const char *folder, const char *run, Arena *arena)
{
    char date[32];
    struct tm now;
    strftime(date, sizeof date, "%Y%m%d-%H%M%S", localtime_r(&(time_t){time(NULL)}, &now));
    for (uint64_t mark = hash_text(run);; mark++) {
        const char *name = arena_format(arena, "run-%s-%08" PRIx32 ".json", date, (uint32_t)mark);
        if (!replay_folder_find(folder, name, arena)) {
            return name;
        }
    }
}

FileList replay_folder_unused_content(const char *folder, const char *coming, Arena *arena)
{
    FileList unused = {0};
    FileList list = list_files(folder, arena);
    for (int32_t i = 0; i < list.count; i++) {
        const char *hash = text_after_folded(list.names[i], "content");
        if (!hash || !has_form(hash, HASH_FORM)) {
            continue;
        }
        bool is_used = coming && text_ends_with_folded(coming, hash);
        for (int32_t other = 0; other < list.count; other++) {
            is_used |= other != i && text_ends_with_folded(list.names[other], hash);
        }
        if (!is_used) {
            ARENA_PUSH(arena, unused.names, unused.count, path_of(folder, list.names[i], arena));
        }
    }
    return unused;
}

static Bytes dump(Arena *arena, const json_t *json)
{
    char *text = json_dumps(json, JSON_COMPACT | ENCODE_PRECISION);
    size_t size = text ? strlen(text) : 0;
    Bytes bytes = {(const unsigned char *)arena_text(arena, text ? text : "", size), size};
    free(text);
    return bytes;
}

static bool fits(size_t size)
{
    errno = EOVERFLOW; // EFBIG would be mistaken for a limit of the disk.
    return size > 0 && size <= size_limit;
}

static bool finish(Arena *arena, bool succeeded)
{
    int cause = errno;
    arena_free(arena);
    errno = cause;
    return succeeded;
}

bool replay_folder_write_whole(const char *path, const json_t *file)
{
    Arena arena = {0};
    Bytes text = dump(&arena, file);
    return finish(&arena, fits(text.size) && file_replace(path, text.data, text.size));
}

static bool write_packed(const Quota *quota, const char *path, Bytes text, Arena *arena)
{
    Bytes packed = gzip_compress(arena, text);
    return packed.data && quota_replace(quota, path, packed.data, packed.size);
}

static void remove_unused_content(const char *folder, Arena *arena)
{
    int cause = errno;
    FileList unused = replay_folder_unused_content(folder, NULL, arena);
    for (int32_t i = 0; i < unused.count; i++) {
        remove(unused.names[i]);
    }
    errno = cause;
}

static bool put_packed(const Quota *quota, const json_t *file, Arena *arena)
{
    json_t *rest = json_copy((json_t *)file);
    json_object_del(rest, "content");
    Bytes own = dump(arena, rest);
    json_decref(rest);
    Bytes content = dump(arena, json_object_get(file, "content"));
    const char *path = arena_format(arena, "%s/replays/%.*s-%016" PRIx64 ".json.gz", quota->folder, STEM_LENGTH,
                                    quota->replay, hash_text((const char *)content.data));
    const char *content_path = content_of(path, arena);
    bool written =
        fits(content.size) && fits(own.size + content.size) &&
        (file_kind(content_path, NULL) == FILE_REGULAR || write_packed(quota, content_path, content, arena)) &&
        write_packed(quota, path, own, arena);
    remove_unused_content(quota->folder, arena);
    return written;
}

bool replay_folder_put(const Quota *quota, const json_t *file, bool is_packed)
{
    Arena arena = {0};
    return finish(&arena,
                  file_make_folders(file_join(&arena, quota->folder, "replays")) &&
                      (is_packed ? put_packed(quota, file, &arena)
                                 : replay_folder_write_whole(path_of(quota->folder, quota->replay, &arena), file)));
}

static Bytes read_packed(Arena *arena, const char *path)
{
    Bytes packed = {0};
    packed.data = (const unsigned char *)file_read(arena, path, size_limit, &packed.size);
    Bytes text = gzip_expand(arena, packed, size_limit);
    errno = packed.data ? EILSEQ : errno;
    return text;
}

const char *replay_folder_read(Arena *arena, const char *path, size_t *size)
{
    const char *content_path = content_of(path, arena);
    if (!content_path) {
        return file_read(arena, path, size_limit, size);
    }
    Bytes own = read_packed(arena, path);
    Bytes content = own.size > 0 ? read_packed(arena, content_path) : (Bytes){0};
    if (!content.data) {
        return NULL;
    }
    const char *text = arena_format(arena, "%.*s,\"content\":%s}", (int)own.size - 1, (const char *)own.data,
                                    (const char *)content.data);
    *size = strlen(text);
    return text;
}

void replay_folder_remove(const char *folder, const char *name)
{
    Arena arena = {0};
    const char *path = replay_folder_find(folder, name, &arena);
    if (path) {
        remove(path);
        remove_unused_content(folder, &arena);
    }
    arena_free(&arena);
}

static void pack(const char *folder, const StoredReplay *replay)
{
    Arena arena = {0};
    size_t size = 0;
    const char *text = file_read(&arena, replay->path, size_limit, &size);
    json_t *file = text ? json_loadb(text, size, 0, NULL) : NULL;
    // Without the list of runs, all replays matter equally, so none is deleted to make room for this one.
    Quota quota = {folder, NULL, replay->name};
    if (json_is_object(json_object_get(file, "content"))) {
        if (put_packed(&quota, file, &arena)) {
            remove(replay->path);
        } else if (errno == QUOTA_FULL && remove(replay->path) == 0 && !put_packed(&quota, file, &arena)) {
            file_replace(replay->path, text, size);
        }
    }
    json_decref(file);
    arena_free(&arena);
}

void replay_folder_pack_all(const char *folder)
{
    Arena arena = {0};
    ReplayFolder replays = replay_folder_list(folder, &arena);
    for (int32_t i = 0; i < replays.count; i++) {
        if (!content_of(replays.items[i].path, &arena)) {
            pack(folder, &replays.items[i]);
        }
    }
    arena_free(&arena);
}
