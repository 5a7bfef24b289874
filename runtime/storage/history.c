// Adds a run's ending to the store with its replay, and deletes the endings and replays that are no longer wanted.
#include "storage/history.h"

#include "storage/replays/replay_file.h"
#include "storage/replays/replay_folder.h"
#include "storage/saves/slots.h"
#include "storage/store.h"

#include <string.h>

typedef struct {
    Loader *loader;
    const char *folder;
    const Ending *ending;
    const char *written; // the name of the ending's replay, once that has been written
    int32_t place;
    FileList dropped; // the replays that are no longer wanted
} Addition;

static const HistoryEntry *find_index(const HistoryEntry *entries, int32_t count, int32_t index)
{
    for (int32_t i = 0; i < count; i++) {
        if (entries[i].index == index) {
            return &entries[i];
        }
    }
    return NULL;
}

// Returns the index of the last entry whose `key` is this text, or NONE.
static int32_t find_last(const json_t *list, const char *key, const char *text)
{
    for (int32_t i = (int32_t)json_array_size(list) - 1; i >= 0; i--) {
        const char *own = json_string_value(json_object_get(json_array_get(list, (size_t)i), key));
        if (own && strcmp(own, text) == 0) {
            return i;
        }
    }
    return NONE;
}

// A run that can be continued keeps its last ending, so that its replay can go on.
static bool is_under_way(const SaveList *saves, const json_t *list, const HistoryEntry *entry)
{
    bool has_save = false;
    for (int32_t i = 0; i < saves->count; i++) {
        has_save |= saves->items[i].kind != SLOT_REPLACED && !saves->items[i].has_ended &&
                    strcmp(saves->items[i].run, entry->run) == 0;
    }
    return has_save && find_last(list, "run", entry->run) == entry->index;
}

static json_t *keep_wanted(Addition *addition, const json_t *all, const SaveList *saves)
{
    Arena *arena = addition->loader->arena;
    int32_t count = (int32_t)json_array_size(all);
    History history = ranking_choose(all, arena);
    const HistoryEntry *added = find_index(history.best, history.best_count, count - 1);
    addition->place = added ? added->place : NONE;
    json_t *kept = json_array();
    for (int32_t i = 0; i < count; i++) {
        HistoryEntry entry = ranking_entry(all, i, arena);
        if (find_index(history.recent, history.recent_count, i) || find_index(history.best, history.best_count, i) ||
            is_under_way(saves, all, &entry)) {
            json_array_append(kept, json_array_get(all, (size_t)i));
        }
    }
    for (int32_t i = 0; i < count; i++) {
        const char *replay = ranking_entry(all, i, arena).replay;
        if (replay[0] && find_last(kept, "replay", replay) == NONE) {
            ARENA_PUSH(arena, addition->dropped.names, addition->dropped.count, replay);
        }
    }
    return kept;
}

static bool add_ending(json_t *keys, void *context)
{
    Addition *addition = context;
    const Ending *ending = addition->ending;
    Arena *arena = addition->loader->arena;
    const char *name = replay_folder_new_name(addition->folder, ending->run, arena);
    SaveList saves = slots_list(keys, arena);
    json_t *entry = summary_write(ending->world);
    json_object_set_new(entry, "run", json_string(ending->run));
    json_object_set_new(entry, "replay", json_string(name));
    json_t *all = json_array();
    json_array_extend(all, json_object_get(keys, RANKING_KEY));
    json_array_append_new(all, entry);
    json_t *kept = keep_wanted(addition, all, &saves);
    json_object_set_new(keys, RANKING_KEY, kept);

    // A score is worth keeping even without its replay.
    json_t *file = replay_to_json(ending->replay, ending->world);
    if (file && replay_folder_put(&(Quota){addition->folder, kept, name}, file, ending->is_packed)) {
        addition->written = name;
    } else {
        replay_report_unwritten(addition->folder, addition->loader->diagnostics);
        json_object_set_new(entry, "replay", json_string(""));
    }
    json_decref(file);
    json_decref(all);
    return true;
}

int32_t history_add(const char *folder, const Ending *ending, Diagnostics *diagnostics)
{
    Arena arena = {0};
    Loader loader = loader_begin(&arena, NULL, diagnostics);
    Addition addition = {.loader = &loader, .folder = folder, .ending = ending};
    bool added = store_edit(&(Store){folder, ending->world->game->id}, &loader, add_ending, &addition);
    for (int32_t i = 0; i < addition.dropped.count && added; i++) {
        replay_folder_remove(folder, addition.dropped.names[i]);
    }
    if (addition.written && !added) {
        replay_folder_remove(folder, addition.written); // No entry would ever list this replay.
    }
    loader_end(&loader);
    arena_free(&arena);
    return added ? addition.place : NONE;
}

bool history_read_replay(const char *folder, const Content *content, const char *run, Replay *replay)
{
    // Without the earlier replay the run still goes on, and its new replay begins where it was loaded.
    Diagnostics ignored = {0};
    Arena arena = {0};
    Loader loader = loader_begin(&arena, NULL, &ignored);
    json_t *list = store_get(&(Store){folder, game_def(content)->id}, &loader, RANKING_KEY, NULL);
    loader_end(&loader);
    int32_t index = find_last(list, "run", run);
    const char *path =
        index == NONE ? NULL : replay_folder_find(folder, ranking_entry(list, index, &arena).replay, &arena);
    *replay = (Replay){0};
    bool is_usable = path && replay_read(replay, path, &ignored) && replay->rules <= GAME_RULES_VERSION;
    if (!is_usable) {
        replay_free(replay);
    }
    json_decref(list);
    arena_free(&arena);
    diagnostics_free(&ignored);
    return is_usable;
}
