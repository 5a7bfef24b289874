// The runs that are remembered: the most recent and the best, each with its score and its replay.
//
// The list is the store's key "runs", and the replays are files in replays/ beside save.json.
#pragma once

#include "storage/run.h"
#include "storage/summary.h"

enum { HISTORY_RECENT = 10, HISTORY_BEST = 10 };

typedef struct {
    Summary summary;
    const char *run;    // endings of one run, as after a retry, share this
    const char *replay; // its file's name, or "" if it has none
    int32_t index;      // in the stored list, which has the oldest first
} HistoryEntry;

typedef struct {
    HistoryEntry recent[HISTORY_RECENT]; // the newest first
    int32_t recent_count;
    HistoryEntry *best; // up to HISTORY_BEST of each game, the highest first, with practice after all the rest
    int32_t best_count;
} History;

// Writes the run's replay and adds its score, then forgets the runs that are neither recent nor best. `name` tells this
// run from others. Gives its place among its game's best, from 0, or NONE. Problems are added to `diagnostics`.
int32_t history_add(const char *folder, Run *run, const char *name, Diagnostics *diagnostics);

History history_read(const char *folder, const Content *content, Arena *arena, Diagnostics *diagnostics);

const char *history_replay_path(const char *folder, const HistoryEntry *entry, Arena *arena);

// Whether history_add could have given a replay this name.
bool history_is_replay_name(const char *name);
