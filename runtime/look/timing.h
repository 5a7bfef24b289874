// Says when each frame of an animation begins.
//
// Time is counted in ticks, of which both a step and a millisecond are a whole number. So frames that are timed in
// milliseconds never drift, however long they loop. A step shows the last frame that begins within it.
#pragma once

#include "base/types.h"

enum { TICKS_IN_A_STEP = 50, TICKS_IN_A_MILLISECOND = 3 };

typedef struct {
    int32_t steps_per_frame; // if `starts` is empty
    LIST(int64_t) starts;    // the tick at which each frame begins, and then the tick at which the last one ends
} Timing;

// Returns the tick at which a frame begins. Frames past the last go round again.
int64_t timing_start_of(const Timing *timing, int64_t frame);

// Returns the frame that a tick from 0 up lies in. The count goes on past the last frame.
int64_t timing_frame_at(const Timing *timing, int64_t tick);

// Returns which frame a step from 0 up shows, in a loop of `count` frames from `first`. The result counts from `first`.
int32_t timing_frame_in_loop(const Timing *timing, int32_t step, int32_t first, int32_t count);

// Returns which of `count` frames a step from 0 up shows. Without `loops`, the last frame stays.
static inline int32_t timing_frame_in_step(const Timing *timing, int32_t step, int32_t count, bool loops)
{
    if (timing->starts.count == 0 && loops) {
        return step / timing->steps_per_frame % count;
    }
    int64_t frame = timing_frame_at(timing, ((int64_t)step + 1) * TICKS_IN_A_STEP - 1);
    return (int32_t)(loops || frame < count ? frame % count : count - 1);
}
