// Copies a pack's saves and scores from the shared save.json to the pack's own folder, and moves its replays there.
#include "storage/pack_folder.h"

#include "base/file.h"
#include "content/encode.h"
#include "storage/ranking.h"
#include "storage/replays/replay_folder.h"
#include "storage/saves/import.h"
#include "storage/saves/progress.h"

#include <stdlib.h>
#include <string.h>

// Under this key, a pack stores the hash of each value that has been copied. A save that the player then deletes
// therefore does not come back.
static const char copied_key[] = "copied";

typedef struct {
    Arena *arena;
    const char *from, *to; // the two folders
    json_t *shared;        // the pack's keys in the shared file
} Transfer;

// Records a value as copied. Returns false if it had been copied before.
static bool is_new(json_t *copied, const char *key, const json_t *value)
{
    char *text = json_dumps(value, JSON_ENCODE_ANY | JSON_COMPACT | JSON_SORT_KEYS);
    json_t *hash = encode_bits(hash_chain(hash_text(key), hash_text(text ? text : "")));
    free(text);
    for (size_t i = 0; i < json_array_size(copied); i++) {
        if (json_equal(json_array_get(copied, i), hash)) {
            json_decref(hash);
            return false;
        }
    }
    return json_array_append_new(copied, hash) == 0;
}

static json_t *list_below(json_t *keys, const char *key)
{
    if (!json_is_array(json_object_get(keys, key))) {
        json_object_set_new(keys, key, json_array());
    }
    return json_object_get(keys, key);
}

static void copy_runs(json_t *keys, const json_t *runs)
{
    for (int32_t i = 0; i < (int32_t)json_array_size(runs); i++) {
        json_t *entry = json_array_get(runs, (size_t)i);
        if (is_new(list_below(keys, copied_key), RANKING_KEY, entry)) {
            json_array_append(list_below(keys, RANKING_KEY), entry);
        }
    }
}

// Replays are large, so they are moved and not copied.
static void move_replays(const Transfer *transfer)
{
    const json_t *runs = json_object_get(transfer->shared, RANKING_KEY);
    const char *replays = file_join(transfer->arena, transfer->to, "replays");
    for (int32_t i = 0; i < (int32_t)json_array_size(runs); i++) {
        const char *name = ranking_entry(runs, i, transfer->arena).replay;
        const char *path = replay_folder_find(transfer->from, name, transfer->arena);
        size_t size = 0;
        const char *text = path ? replay_folder_read(transfer->arena, path, &size) : NULL;
        if (text && file_make_folders(replays) && file_replace(file_join(transfer->arena, replays, name), text, size)) {
            remove(path);
        }
    }
}

static json_int_t place_of(const json_t *reached)
{
    return json_integer_value(json_object_get(reached, "place"));
}

static bool copy_keys(json_t *keys, void *context)
{
    const Transfer *transfer = context;
    size_t known = json_array_size(list_below(keys, copied_key));
    for (void *member = json_object_iter(transfer->shared); member;
         member = json_object_iter_next(transfer->shared, member)) {
        const char *key = json_object_iter_key(member);
        json_t *value = json_object_iter_value(member);
        const json_t *own = json_object_get(keys, key);
        if (strcmp(key, RANKING_KEY) == 0) {
            copy_runs(keys, value);
        } else if (!is_new(list_below(keys, copied_key), key, value)) {
            continue;
        } else if (own && text_after_folded(key, SLOT_KEY_PREFIX)) {
            import_save(keys, key, value, transfer->arena);
        } else if (!own || (strcmp(key, PROGRESS_KEY) == 0 && place_of(value) > place_of(own))) {
            json_object_set(keys, key, value);
        }
    }
    return json_array_size(list_below(keys, copied_key)) > known;
}

const char *pack_folder_open(const char *save_folder, const char *pack, Arena *arena, Diagnostics *diagnostics)
{
    Store shared = {save_folder, pack};
    Store own = {store_pack_folder(&shared, arena), pack};
    Arena scratch = {0};
    Loader loader = loader_begin(&scratch, NULL, diagnostics);

    // The shared file may be very large, so it is read only if it has changed since it was last read.
    uint64_t stamp = file_stamp(store_path(&shared, &scratch), NULL);
    const char *seen_path = file_join(&scratch, own.folder, "shared.stamp");
    size_t size = 0;
    const char *seen = stamp != 0 ? file_read(&scratch, seen_path, sizeof stamp, &size) : NULL;
    bool stays_shared = false;
    if (stamp != 0 && !(seen && size == sizeof stamp && memcmp(seen, &stamp, size) == 0)) {
        Transfer transfer = {&scratch, save_folder, own.folder, store_get_all(&shared, &loader, NULL)};
        if (transfer.shared) {
            store_edit(&own, &loader, copy_keys, &transfer);
            stays_shared = loader.failures > 0 && file_kind(store_path(&own, &scratch), NULL) == FILE_MISSING;
        }
        if (loader.failures == 0 && file_make_folders(own.folder)) {
            move_replays(&transfer);
            file_replace(seen_path, &stamp, sizeof stamp);
        }
        json_decref(transfer.shared);
    }
    loader_end(&loader);
    arena_free(&scratch);
    return stays_shared ? arena_format(arena, "%s", save_folder) : own.folder;
}
