// Picks the recent and the best runs from the stored list of endings, and says how much each one's replay matters.
#pragma once

#include "storage/summary.h"

// The store's key for the list, which has the oldest ending first.
#define RANKING_KEY "runs"

enum { HISTORY_RECENT = 10, HISTORY_BEST = 10 };

typedef struct {
    Summary summary;
    const char *run;    // all endings of one run share this, as after a retry or a break
    const char *replay; // its name on the replay shelf, or "" if it has none
    int32_t index;      // in the stored list
    int32_t place;      // for one of the best: its place on its board, from 0
} HistoryEntry;

// Each game has a board of its own for each set of mods.
typedef struct {
    HistoryEntry recent[HISTORY_RECENT]; // the newest first
    int32_t recent_count;
    HistoryEntry *best; // up to HISTORY_BEST of each board, the highest first, with practice after all the rest
    int32_t best_count;
} History;

HistoryEntry ranking_entry(const json_t *list, int32_t index, Arena *arena);

History ranking_choose(const json_t *list, Arena *arena);

bool ranking_share_board(const Summary *a, const Summary *b);

// Orders replays for deletion: 0 for one that is not listed, more for a recent one, and most for a board's best.
int64_t ranking_worth(const History *history, const char *replay);
