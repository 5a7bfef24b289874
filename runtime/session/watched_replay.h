// A WatchedReplay has been read from its file, with the content that it carries, and is ready to be watched.
#pragma once

#include "content/load.h"
#include "storage/replays/playback.h"

typedef struct {
    Arena arena;
    Replay replay;
    Playback playback;       // its `first_content` is the content that the replay begins with
    bool told_of_divergence; // the player knows that the replay does not play as it was recorded
} WatchedReplay;

// Reads a replay. `request` names the packs that supply the images, sounds and words, and its list of mods is copied.
// Returns NULL after adding to `diagnostics`.
WatchedReplay *watched_replay_open(const char *path, ContentRequest request, Diagnostics *diagnostics);

// Accepts NULL.
void watched_replay_close(WatchedReplay *watched);

// Returns the key of a string that says why the replay may not look as it did, or NULL if there is no such reason.
const char *watched_replay_warning(const WatchedReplay *watched);
