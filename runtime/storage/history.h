// Keeps the scores and replays of the runs that are recent, best, or still under way.
#pragma once

#include "storage/ranking.h"
#include "storage/replays/replay.h"

// A run that has ended, or that the player is leaving.
typedef struct {
    const char *run; // the run's id
    Replay *replay;
    const World *world;
    bool is_packed; // whether to compress the replay, as in a browser
} Ending;

// In all of these, `folder` holds save.json, and problems are added to `diagnostics`.

// Adds the score and the replay, and deletes the runs that are no longer wanted. Returns this ending's rank on its
// leaderboard, from 0, or NONE.
int32_t history_add(const char *folder, const Ending *ending, Diagnostics *diagnostics);

// Reads the latest replay of a run, so that a further period of play can be added to it. Returns false, and leaves the
// replay empty, if there is none, or if a newer release recorded it.
bool history_read_replay(const char *folder, const Content *content, const char *run, Replay *replay);
