// Keyframes of the last ten seconds. Any step between them is reached by playing the recorded inputs again.
#pragma once

#include "storage/replays/replay.h"
#include "world/snapshot.h"

enum {
    REWIND_STEPS = 10 * STEPS_PER_SECOND,
    REWIND_KEYFRAMES = 22, // enough for one every half second
    REWIND_BUDGET_MIB = 64,
};

typedef struct {
    Snapshot snapshot;
    int32_t offset; // in the segment
} Keyframe;

// A zeroed Rewind is empty and ready.
typedef struct {
    Keyframe keyframes[REWIND_KEYFRAMES]; // the oldest first
    int32_t count;
    int32_t furthest; // the highest offset reached
} Rewind;

// Call at the start of a segment, and after each of its steps. A large state gets fewer keyframes, to keep to the
// budget, and one that is past the budget by itself gets none.
void rewind_note(Rewind *rewind, const World *world, int32_t offset);

// The earliest offset that can be gone back to; `offset` itself if there is none before it.
int32_t rewind_earliest(const Rewind *rewind, int32_t offset);

// Puts the game as it was at an offset no earlier than that.
void rewind_to(Rewind *rewind, Game *game, const Segment *segment, int32_t offset);

// The memory that it holds.
size_t rewind_bytes(const Rewind *rewind);

// Frees it, and leaves it empty.
void rewind_clear(Rewind *rewind);
