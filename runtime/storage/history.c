#include "storage/history.h"

#include "base/file.h"
#include "storage/replay_file.h"
#include "storage/store.h"
#include "world/state.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static const char key[] = "runs";

// The list can be edited by hand, and its files get deleted, so a name must be one that history_add could have made.
bool history_is_replay_name(const char *name)
{
    for (const char *form = "run-DDDDDDDD-DDDDDD-XXXXXXXX.json"; *form; form++, name++) {
        const char *allowed = *form == 'D' ? "0123456789" : *form == 'X' ? "0123456789abcdef" : NULL;
        if (!*name || (allowed ? !strchr(allowed, *name) : *name != *form)) {
            return false;
        }
    }
    return !*name;
}

static HistoryEntry read_entry(const json_t *json, int32_t index, Arena *arena)
{
    const char *run = json_string_value(json_object_get(json, "run"));
    const char *replay = json_string_value(json_object_get(json, "replay"));
    return (HistoryEntry){
        .summary = summary_read(json, arena),
        .run = run ? arena_format(arena, "%s", run) : arena_format(arena, "#%d", index),
        .replay = arena_format(arena, "%s", replay && history_is_replay_name(replay) ? replay : ""),
        .index = index,
    };
}

static int compare_merit(const void *left, const void *right)
{
    const HistoryEntry *a = left;
    const HistoryEntry *b = right;
    if (a->summary.practice != b->summary.practice) {
        return a->summary.practice - b->summary.practice;
    }
    return a->summary.score != b->summary.score ? (a->summary.score < b->summary.score ? 1 : -1) : a->index - b->index;
}

// One run has one place among the best, however often it was retried, and one more if it went on as practice.
static bool has_place(const History *history, const HistoryEntry *entry)
{
    for (int32_t i = 0; i < history->best_count; i++) {
        if (strcmp(history->best[i].run, entry->run) == 0 &&
            history->best[i].summary.practice == entry->summary.practice) {
            return true;
        }
    }
    return false;
}

// A run's last replay holds all of it, so its earlier endings don't count as recent.
static bool is_recent_run(const History *history, const char *run)
{
    for (int32_t i = 0; i < history->recent_count; i++) {
        if (strcmp(history->recent[i].run, run) == 0) {
            return true;
        }
    }
    return false;
}

// How many of some entries are of the same game as another.
static int32_t count_rivals(const HistoryEntry *entries, int32_t count, const HistoryEntry *entry)
{
    int32_t rivals = 0;
    for (int32_t i = 0; i < count; i++) {
        rivals += strcmp(entries[i].summary.game, entry->summary.game) == 0;
    }
    return rivals;
}

static History choose(const json_t *list, Arena *arena)
{
    History history = {0};
    int32_t count = (int32_t)json_array_size(list);
    HistoryEntry *entries = ARENA_NEW(arena, HistoryEntry, count);
    for (int32_t i = count - 1; i >= 0; i--) {
        entries[i] = read_entry(json_array_get(list, (size_t)i), i, arena);
        if (history.recent_count < HISTORY_RECENT && !is_recent_run(&history, entries[i].run)) {
            history.recent[history.recent_count++] = entries[i];
        }
    }
    qsort(entries, (size_t)count, sizeof(HistoryEntry), compare_merit);
    history.best = ARENA_NEW(arena, HistoryEntry, count);
    for (int32_t i = 0; i < count; i++) {
        if (entries[i].summary.score > 0 && !has_place(&history, &entries[i]) &&
            count_rivals(history.best, history.best_count, &entries[i]) < HISTORY_BEST) {
            history.best[history.best_count++] = entries[i];
        }
    }
    return history;
}

static int32_t place_in(const HistoryEntry *entries, int32_t count, int32_t index)
{
    for (int32_t place = 0; place < count; place++) {
        if (entries[place].index == index) {
            return place;
        }
    }
    return NONE;
}

static bool has_replay(const HistoryEntry *entries, int32_t count, const char *replay)
{
    for (int32_t i = 0; i < count; i++) {
        if (strcmp(entries[i].replay, replay) == 0) {
            return true;
        }
    }
    return false;
}

typedef struct {
    Arena *arena;
    json_t *entry;
    int32_t place;
    HistoryEntry *dropped; // those whose replay is no longer wanted
    int32_t dropped_count;
} Addition;

static json_t *add_entry(const json_t *old, void *context)
{
    Addition *addition = context;
    json_t *all = json_array();
    json_array_extend(all, (json_t *)old);
    json_array_append(all, addition->entry);
    int32_t count = (int32_t)json_array_size(all);
    History history = choose(all, addition->arena);
    int32_t place = place_in(history.best, history.best_count, count - 1);
    addition->place = place == NONE ? NONE : count_rivals(history.best, place, &history.best[place]);

    json_t *kept = json_array();
    for (int32_t i = 0; i < count; i++) {
        HistoryEntry entry = read_entry(json_array_get(all, (size_t)i), i, addition->arena);
        if (place_in(history.recent, history.recent_count, i) != NONE ||
            place_in(history.best, history.best_count, i) != NONE) {
            json_array_append(kept, json_array_get(all, (size_t)i));
        } else if (entry.replay[0] && !has_replay(history.recent, history.recent_count, entry.replay) &&
                   !has_replay(history.best, history.best_count, entry.replay)) {
            ARENA_PUSH(addition->arena, addition->dropped, addition->dropped_count, entry);
        }
    }
    json_decref(all);
    return kept;
}

const char *history_replay_path(const char *folder, const HistoryEntry *entry, Arena *arena)
{
    return arena_format(arena, "%s/replays/%s", folder, entry->replay);
}

// A name by date that no other replay has, even one that another running game is writing now.
static const char *new_replay_name(const char *folder, const char *run_name, Arena *arena)
{
    char date[32];
    struct tm now;
    strftime(date, sizeof date, "%Y%m%d-%H%M%S", localtime_r(&(time_t){time(NULL)}, &now));
    for (uint64_t mark = hash_text(run_name);; mark++) {
        HistoryEntry entry = {.replay = arena_format(arena, "run-%s-%08" PRIx32 ".json", date, (uint32_t)mark)};
        if (file_kind(history_replay_path(folder, &entry, arena), NULL) == FILE_MISSING) {
            return entry.replay;
        }
    }
}

int32_t history_add(const char *folder, Run *run, const char *name, Diagnostics *diagnostics)
{
    const World *world = run->game->world;
    Arena arena = {0};
    HistoryEntry entry = {.replay = new_replay_name(folder, name, &arena)};
    const char *path = history_replay_path(folder, &entry, &arena);

    // A folder that can't be made is reported by the write. A score is worth keeping even without its replay.
    file_make_folders(arena_format(&arena, "%s/replays", folder));
    bool recorded = replay_write(&run->replay, world, path, diagnostics);
    Addition addition = {.arena = &arena, .entry = summary_write(world)};
    json_object_set_new(addition.entry, "run", json_string(name));
    json_object_set_new(addition.entry, "replay", json_string(recorded ? entry.replay : ""));

    Loader loader = loader_begin(&arena, NULL, diagnostics);
    bool added = store_update(&(Store){folder, world->game->id}, &loader, key, add_entry, &addition);
    for (int32_t i = 0; i < addition.dropped_count && added; i++) {
        remove(history_replay_path(folder, &addition.dropped[i], &arena));
    }
    if (recorded && !added) {
        remove(path); // nothing would ever list it, or delete it
    }
    loader_end(&loader);
    json_decref(addition.entry);
    arena_free(&arena);
    return added ? addition.place : NONE;
}

History history_read(const char *folder, const Content *content, Arena *arena, Diagnostics *diagnostics)
{
    Arena scratch = {0};
    Loader loader = loader_begin(&scratch, NULL, diagnostics);
    json_t *list = store_get(&(Store){folder, game_def(content)->id}, &loader, key, NULL);
    History history = choose(list, arena);
    json_decref(list);
    loader_end(&loader);
    arena_free(&scratch);
    return history;
}
