// Writes, finds and removes the records of mods in use. A record is {"mods": [KEY, ...]}.
#include "storage/mod_record.h"

#include <errno.h>
#include <jansson.h>

enum { MOST_RECORDS = 64, LARGEST_RECORD = 1 << 20 };

static const char *record_path(Arena *arena, const char *pack_folder, int32_t number)
{
    return arena_format(arena, "%s/running/%d.json", pack_folder, number);
}

// A lock file is never removed, because two games could then lock different files of one name.
static int try_lock(Arena *arena, const char *path)
{
    return file_try_lock(arena_format(arena, "%s.lock", path));
}

// Takes the first number that has neither a running game nor an abandoned record.
static bool take_number(ModRecord *record, const char *pack_folder)
{
    if (!file_make_folders(file_join(&record->arena, pack_folder, "running"))) {
        return false;
    }
    for (int32_t number = 1; number <= MOST_RECORDS; number++) {
        const char *path = record_path(&record->arena, pack_folder, number);
        int lock = try_lock(&record->arena, path);
        if (lock != NONE && file_kind(path, NULL) == FILE_MISSING) {
            record->path = path;
            record->lock = lock;
            return true;
        }
        if (lock != NONE) {
            file_unlock(lock);
        }
    }
    return false;
}

static void print_json(FILE *stream, const void *json)
{
    json_dumpf(json, stream, 0);
}

void mod_record_write(ModRecord *record, const char *pack_folder, FileList mods)
{
    if (mods.count == 0 || !(record->path || take_number(record, pack_folder))) {
        mod_record_remove(record);
        return;
    }
    json_t *keys = json_array();
    for (int32_t i = 0; i < mods.count; i++) {
        json_array_append_new(keys, json_string(mods.names[i]));
    }
    json_t *json = json_pack("{so}", "mods", keys);
    file_print(record->path, print_json, json);
    json_decref(json);
}

void mod_record_remove(ModRecord *record)
{
    if (record->path) {
        file_remove(record->path);
    }
    mod_record_abandon(record);
}

void mod_record_abandon(ModRecord *record)
{
    if (record->path) {
        file_unlock(record->lock);
    }
    arena_free(&record->arena);
    *record = (ModRecord){0};
}

static void read_mods(Arena *arena, const char *path, FileList *mods)
{
    size_t size = 0;
    const char *text = file_read(arena, path, LARGEST_RECORD, &size);
    json_t *json = text ? json_loadb(text, size, 0, NULL) : NULL;
    const json_t *keys = json_object_get(json, "mods");
    for (size_t i = 0; i < json_array_size(keys); i++) {
        const char *key = json_string_value(json_array_get(keys, i));
        if (key) {
            ARENA_PUSH(arena, mods->names, mods->count, arena_format(arena, "%s", key));
        }
    }
    json_decref(json);
}

// Adds the mods of each abandoned record to `mods`. If `mods` is NULL, it removes those records instead.
static void visit_abandoned(Arena *arena, const char *pack_folder, FileList *mods)
{
    for (int32_t number = 1; number <= MOST_RECORDS; number++) {
        const char *path = record_path(arena, pack_folder, number);
        if (file_kind(path, NULL) != FILE_REGULAR) {
            continue;
        }
        // Any other failure means that the folder has become read-only, and the record still counts.
        int lock = try_lock(arena, path);
        if (lock == NONE && errno == EBUSY) {
            continue;
        }
        if (mods) {
            read_mods(arena, path, mods);
        } else {
            file_remove(path);
        }
        if (lock != NONE) {
            file_unlock(lock);
        }
    }
}

FileList mod_records_read_abandoned(const char *pack_folder, Arena *arena)
{
    FileList mods = {0};
    visit_abandoned(arena, pack_folder, &mods);
    return mods;
}

void mod_records_remove_abandoned(const char *pack_folder)
{
    Arena arena = {0};
    visit_abandoned(&arena, pack_folder, NULL);
    arena_free(&arena);
}
