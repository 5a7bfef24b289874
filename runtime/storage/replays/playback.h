// Plays a replay, checking it against its hashes as it goes.
#pragma once

#include "content/load.h"
#include "storage/replays/replay.h"
#include "world/snapshot.h"

enum { PLAYBACK_BOOKMARKS = 128, PLAYBACK_BUDGET_MIB = 64 };

// A place that has been played through, kept for seeking.
typedef struct {
    Snapshot snapshot;
    int32_t segment, offset;
} Bookmark;

typedef struct {
    Arena arena;
    const Replay *replay;
    ContentRequest request;
    Content *first_content, *content;
    int32_t edition;  // the segment that `content` began with
    Game *game;       // it is replaced where the content changes
    Snapshot *starts; // of each segment
    int32_t segment, offset;

    // The timeline has a place for each step, and one for each jump to a later segment.
    int64_t position, length;

    Bookmark *bookmarks; // [n] is for the place n * spacing, and is empty until then, or if the budget is spent
    int64_t spacing;
    size_t bookmark_bytes;

    // Once the game has been seen to differ from the recording, `length` is the last place where the two agreed.
    bool diverged;
    bool has_other_result; // it played to its end, and only that is known to differ
    int32_t diverged_segment;
    int32_t agreed_step, differing_step; // by the game's own count; the same if the segment's start is wrong
} Playback;

// `content` is the first segment's, which it shares. Any later content is loaded as by replay_load_content. The replay,
// and what `request` points to, must outlive it. Gives false after adding to `diagnostics`. Close it either way.
bool playback_open(Playback *playback, const Replay *replay, const Content *content, ContentRequest request,
                   Diagnostics *diagnostics);
void playback_close(Playback *playback);

// Moves one place on. Gives false at the end.
bool playback_step(Playback *playback);

// The two halves of playback_step. The first returns false if the next move is no step, but a jump to the next segment.
// The second then takes NULL for `input`. The playback must not be at its end.
bool playback_input(const Playback *playback, InputState *input);
bool playback_advance(Playback *playback, const InputState *input);

// Plays to a place from the nearest one before it that is kept.
void playback_seek(Playback *playback, int64_t position);

// Adds the error that says where it diverged.
void playback_report_divergence(const Playback *playback, Diagnostics *diagnostics);
