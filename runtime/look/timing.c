// Converts between frames and ticks.
#include "look/timing.h"

int64_t timing_start_of(const Timing *timing, int64_t frame)
{
    if (timing->starts.count == 0) {
        return frame * timing->steps_per_frame * TICKS_IN_A_STEP;
    }
    int32_t count = timing->starts.count - 1;
    return frame / count * timing->starts.items[count] + timing->starts.items[frame % count];
}

int64_t timing_frame_at(const Timing *timing, int64_t tick)
{
    if (timing->starts.count == 0) {
        return tick / ((int64_t)timing->steps_per_frame * TICKS_IN_A_STEP);
    }
    int32_t count = timing->starts.count - 1;
    int64_t length = timing->starts.items[count];
    int64_t within = tick % length;
    int32_t low = 0;
    for (int32_t high = count; high - low > 1;) {
        int32_t middle = low + (high - low) / 2;
        if (timing->starts.items[middle] <= within) {
            low = middle;
        } else {
            high = middle;
        }
    }
    return tick / length * count + low;
}

int32_t timing_frame_in_loop(const Timing *timing, int32_t step, int32_t first, int32_t count)
{
    int64_t start = timing_start_of(timing, first);
    int64_t length = timing_start_of(timing, (int64_t)first + count) - start;
    return (int32_t)(timing_frame_at(timing, start + (((int64_t)step + 1) * TICKS_IN_A_STEP - 1) % length) - first);
}
