// Turns real time into fixed steps, whatever the display's rate, and measures how long the work takes.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// A zeroed Clock is stopped.
typedef struct {
    bool running;
    double last; // when the clock was last advanced, in seconds
    double owed; // the part of a step that is due
} Clock;

// A stopped clock that shows the last step itself, rather than a moment before it.
#define CLOCK_AT_LAST_STEP ((Clock){.owed = 0.999})

// Returns the steps to play for the time since the last call, at a speed of which 1 is the usual. A stall, or a stop,
// counts as one step: the time is lost, rather than made up in a burst that nobody could react to.
int32_t clock_advance(Clock *clock, double now, double speed);

// Returns the processor time that this thread has used, in seconds. That leaves out the time in which the computer was
// suspended, or busy with other programs. A browser has no such clock, so there this returns the real time.
double clock_work_seconds(void);

// Returns how far the time is from the step before the last to the last, from 0 to 1.
static inline float clock_between(const Clock *clock)
{
    return (float)clock->owed;
}
