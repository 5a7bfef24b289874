// Plays a replay, and checks the game against the replay's hashes as it goes.
#pragma once

#include "content/load.h"
#include "storage/replays/replay.h"
#include "world/snapshot.h"

enum { PLAYBACK_BOOKMARKS = 128, PLAYBACK_BUDGET_MIB = 64 };

// A snapshot of a position that has been played, which is kept for seeking.
typedef struct {
    Snapshot snapshot;
    int32_t segment, offset;
} Bookmark;

typedef struct {
    Arena arena;
    const Replay *replay;
    ContentRequest request;
    Content *first_content, *content;
    int32_t content_segment; // the segment at which `content` came into use
    Game *game;              // the game is replaced wherever the content changes
    Snapshot *starts;        // the starting state of each segment
    int32_t segment, offset;

    // The timeline has one position for each step, and one for each jump to the next segment.
    int64_t position, length;

    Bookmark *bookmarks; // [n] is for position n * spacing; it is empty until played, or if the budget is spent
    int64_t spacing;
    size_t bookmark_bytes;

    // Once the game differs from the recording, `length` is the last position where the two agreed.
    bool diverged;
    bool has_other_result; // the replay played to its end, and only its result is known to differ
    int32_t diverged_segment;
    int32_t agreed_step, differing_step; // by the game's own count; equal if the segment's start is wrong
} Playback;

// Opens a playback at its start. `content` is the first segment's content, and the playback shares it. Any later
// content is loaded by replay_load_content. The replay, and whatever `request` points to, must outlive the playback. On
// failure, it adds to `diagnostics` and returns false. Close the playback either way.
bool playback_open(Playback *playback, const Replay *replay, const Content *content, ContentRequest request,
                   Diagnostics *diagnostics);
void playback_close(Playback *playback);

// Moves on by one position. Returns false at the end, and when the game diverges.
bool playback_step(Playback *playback);

// These are the two halves of playback_step. playback_input returns false if the next move is a jump to the next
// segment and not a step. Then pass NULL as the `input` of playback_advance. The playback must not be at its end.
bool playback_input(const Playback *playback, InputState *input);
bool playback_advance(Playback *playback, const InputState *input);

// Plays to a position from the nearest snapshot before it.
void playback_seek(Playback *playback, int64_t position);

// Does the same, but stops after `most_steps`. Another call goes on from there. Returns how many steps it played.
int64_t playback_seek_toward(Playback *playback, int64_t position, int64_t most_steps);

// Adds an error that says where the game diverged from the recording.
void playback_report_divergence(const Playback *playback, Diagnostics *diagnostics);
