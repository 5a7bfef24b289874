// Counts the steps that are due.
#include "app/clock.h"

#include "game/game.h"

#include <time.h>

// A frame that takes longer than this is a stall. Down to 10 frames a second, the game keeps its speed.
#define LONGEST_FRAME_STEPS 6.1

int32_t clock_advance(Clock *clock, double now, double speed)
{
    double passed = (now - clock->last) * STEPS_PER_SECOND;
    clock->owed += clock->running && passed <= LONGEST_FRAME_STEPS ? passed * speed : 1;
    clock->running = true;
    clock->last = now;
    int32_t steps = (int32_t)clock->owed;
    clock->owed -= steps;
    return steps;
}

double clock_work_seconds(void)
{
    struct timespec time = {0};
    if (clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time) != 0) {
        clock_gettime(CLOCK_MONOTONIC, &time);
    }
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}
