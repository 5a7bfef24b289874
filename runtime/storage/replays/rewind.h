// Keeps keyframes of the last ten seconds. Any step between two keyframes is reached by playing the recorded inputs
// again.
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
    int32_t offset; // the number of steps into the segment
} Keyframe;

// A zeroed Rewind is empty and ready.
typedef struct {
    Keyframe keyframes[REWIND_KEYFRAMES]; // the oldest first
    int32_t count;
    int32_t furthest; // the highest offset reached
} Rewind;

// Takes a keyframe if one is due. Call it at the start of a segment, and after each of its steps. A large state gets
// fewer keyframes, to stay within the budget. A state that is larger than the whole budget gets none.
void rewind_note(Rewind *rewind, const World *world, int32_t offset);

// Returns the earliest offset that a rewind can reach, or `offset` itself if there is no keyframe.
int32_t rewind_earliest(const Rewind *rewind, int32_t offset);

// Returns how many steps rewind_to would play again to reach an offset.
int32_t rewind_steps_to_replay(const Rewind *rewind, int32_t offset);

// Puts the game back as it was at an offset, which must not be before rewind_earliest.
void rewind_to(Rewind *rewind, Game *game, const Segment *segment, int32_t offset);

// Returns the number of bytes that the keyframes hold.
size_t rewind_bytes(const Rewind *rewind);

// Frees the keyframes, and leaves the Rewind empty.
void rewind_clear(Rewind *rewind);
