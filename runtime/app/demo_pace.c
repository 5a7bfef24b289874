// Decides when the demo rests, and when it stops.
#include "app/demo_pace.h"

#include "game/game.h"

#include <math.h>

enum {
    FIRST_REST_STEPS = STEPS_PER_SECOND / 4,
    REST_STEPS = 2 * STEPS_PER_SECOND,
    PROBATION_STEPS = 60 * STEPS_PER_SECOND, // this is longer than the demo stays in one place
};

// A frame is late if it takes this much longer than one and a half frames without the demo.
#define ALLOWED_SECONDS (1.0 / 40)

// The demo gives way when the delay passes MOST_DELAY. One late frame adds at most MOST_DELAY_OF_HITCH, so it changes
// nothing by itself, unless it is as late as STALL_SECONDS.
#define MOST_DELAY 0.25
#define MOST_DELAY_OF_HITCH 0.15
#define STALL_SECONDS 1.0

// Each step takes this much off the delay, so that rare late frames do not add up.
#define REPAID_SECONDS (0.01 / STEPS_PER_SECOND)

static void rest(DemoPace *pace, int32_t steps)
{
    pace->resting_steps = steps;
    pace->has_measured = false;
    pace->delay = 0;
}

void demo_pace_begin(DemoPace *pace)
{
    rest(pace, FIRST_REST_STEPS);
}

bool demo_pace_take_step(DemoPace *pace)
{
    if (!demo_pace_is_playing(pace)) {
        pace->resting_steps -= pace->resting_steps > 0;
        return false;
    }
    pace->probation_steps -= pace->probation_steps > 0;
    pace->delay = fmax(pace->delay - REPAID_SECONDS, 0);
    return true;
}

void demo_pace_note_frame(DemoPace *pace, double seconds)
{
    if (!demo_pace_is_playing(pace)) {
        pace->bare_seconds = pace->has_measured ? fmin(pace->bare_seconds, seconds) : seconds;
        pace->has_measured = true;
        return;
    }
    double late = fmax(seconds - 1.5 * pace->bare_seconds - ALLOWED_SECONDS, 0);
    pace->delay += late < STALL_SECONDS ? fmin(late, MOST_DELAY_OF_HITCH) : late;
    if (pace->delay > MOST_DELAY) {
        pace->has_stopped = pace->probation_steps > 0;
        pace->probation_steps = PROBATION_STEPS;
        rest(pace, REST_STEPS);
    }
}
