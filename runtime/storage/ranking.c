// Sorts the stored endings into the recent runs and the leaderboards.
#include "storage/ranking.h"

#include "storage/replays/replay_folder.h"

#include <stdlib.h>
#include <string.h>

HistoryEntry ranking_entry(const json_t *list, int32_t index, Arena *arena)
{
    const json_t *json = json_array_get(list, (size_t)index);
    const char *run = json_string_value(json_object_get(json, "run"));
    const char *replay = summary_text(json, "replay", arena);
    return (HistoryEntry){
        .summary = summary_read(json, arena),
        .run = run ? arena_format(arena, "%s", run) : arena_format(arena, "#%d", index),
        // The list can be edited by hand, and the files that it names get deleted, so only a replay's name is accepted.
        .replay = replay_folder_is_name(replay) ? replay : "",
        .index = index,
    };
}

bool ranking_share_board(const Summary *a, const Summary *b)
{
    return a->mod_set == b->mod_set && strcmp(a->game, b->game) == 0;
}

static int compare_rank(const void *left, const void *right)
{
    const HistoryEntry *a = left;
    const HistoryEntry *b = right;
    if (a->summary.practice != b->summary.practice) {
        return a->summary.practice - b->summary.practice;
    }
    return a->summary.score != b->summary.score ? (a->summary.score < b->summary.score ? 1 : -1) : a->index - b->index;
}

// A run has one rank among the best, however often it was retried or continued, and one more if it went on as practice.
// Of its endings with the same score, the last one counts, since that replay is the longest.
static void enter_best(History *history, HistoryEntry entry)
{
    for (HistoryEntry *other = history->best; other < history->best + history->best_count; other++) {
        if (strcmp(other->run, entry.run) == 0 && other->summary.practice == entry.summary.practice) {
            if (other->summary.score == entry.summary.score) {
                entry.place = other->place;
                *other = entry;
            }
            return;
        }
        entry.place += ranking_share_board(&other->summary, &entry.summary);
    }
    if (entry.place < HISTORY_BEST) {
        history->best[history->best_count++] = entry;
    }
}

// A run's last replay holds the whole run, so its earlier endings do not count as recent.
static bool is_recent_run(const History *history, const char *run)
{
    for (int32_t i = 0; i < history->recent_count; i++) {
        if (strcmp(history->recent[i].run, run) == 0) {
            return true;
        }
    }
    return false;
}

History ranking_choose(const json_t *list, Arena *arena)
{
    History history = {0};
    int32_t count = (int32_t)json_array_size(list);
    HistoryEntry *entries = ARENA_NEW(arena, HistoryEntry, count);
    for (int32_t i = count - 1; i >= 0; i--) {
        entries[i] = ranking_entry(list, i, arena);
        if (history.recent_count < HISTORY_RECENT && !is_recent_run(&history, entries[i].run)) {
            history.recent[history.recent_count++] = entries[i];
        }
    }
    qsort(entries, (size_t)count, sizeof(HistoryEntry), compare_rank);
    history.best = ARENA_NEW(arena, HistoryEntry, count);
    for (int32_t i = 0; i < count; i++) {
        if (entries[i].summary.score > 0) {
            enter_best(&history, entries[i]);
        }
    }
    return history;
}

// Replays without mods matter most, then those with mods, and then practice.
static int32_t tier_of(const Summary *summary)
{
    if (summary->practice) {
        return 1;
    }
    return summary->mod_set != 0 ? 2 : 3;
}

int64_t ranking_worth(const History *history, const char *replay)
{
    for (const HistoryEntry *entry = history->best; entry < history->best + history->best_count; entry++) {
        if (strcmp(entry->replay, replay) == 0) {
            return HISTORY_RECENT + (int64_t)tier_of(&entry->summary) * HISTORY_BEST - entry->place;
        }
    }
    for (int32_t i = 0; i < history->recent_count; i++) {
        if (strcmp(history->recent[i].replay, replay) == 0) {
            return HISTORY_RECENT - i;
        }
    }
    return 0;
}
