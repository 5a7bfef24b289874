// Picks the recent and the best runs from the stored list of endings, and says how much each one's replay matters.
#pragma once

#include "storage/summary.h"

// The store's key for the list of endings, which has the oldest ending first.
#define RANKING_KEY "runs"

enum { HISTORY_RECENT = 10, HISTORY_BEST = 10 };

typedef struct {
    Summary summary;
    const char *run;    // the run's id, which its endings share after a retry or a break
    const char *replay; // the name of its file in replays/, or "" if it has none
    int32_t index;      // in the stored list
    int32_t place;      // for one of the best: its rank on its leaderboard, from 0
} HistoryEntry;

// The recent and the best runs. Each game has a separate leaderboard for each set of mods.
typedef struct {
    HistoryEntry recent[HISTORY_RECENT]; // the newest first
    int32_t recent_count;
    HistoryEntry *best; // up to HISTORY_BEST for each leaderboard: the highest first, and practice last
    int32_t best_count;
} History;

// Reads one ending of the stored list.
HistoryEntry ranking_entry(const json_t *list, int32_t index, Arena *arena);

// Picks the recent and the best runs from the stored list.
History ranking_choose(const json_t *list, Arena *arena);

// Returns whether two games belong on the same leaderboard.
bool ranking_share_board(const Summary *a, const Summary *b);

// Returns how much a replay matters, so that the least important is deleted first. The result is 0 for a replay that is
// not listed, more for a recent one, and most for the best on a leaderboard.
int64_t ranking_worth(const History *history, const char *replay);
