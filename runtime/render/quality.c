// Watches the frame rate, and decides when frames must be lean.
#include "render/quality.h"

const char *const quality_words[] = {"automatic", "high", "low", NULL};

// A frame is late below 45 a second. A far later frame is a stall, such as a load, and says nothing about drawing.
#define LATE_SECONDS (1.0 / 45)
#define STALL_SECONDS 0.25

// Under a cap of 30 a second, a frame comes no later than this, and leaves the processor idle for half of its time.
#define CAPPED_SECONDS (1.0 / 25)
#define CAPPED_BUSY_SECONDS (1.0 / 60)

// Each frame on time makes up for a late one. A streak of CONVINCING_FRAMES is taken for the system's pace.
enum { MOST_LATENESS = 40, CONVINCING_FRAMES = 30 };

static int32_t tally(int32_t count, bool goes_up, int32_t most)
{
    return goes_up ? count + (count < most) : count - (count > 0);
}

// A GPU that can't keep up gives the same pace as a cap does. Only a cap keeps that pace when the frames are lean.
void governor_note_frame(Governor *governor, double seconds, double busy_seconds)
{
    if (seconds >= STALL_SECONDS) {
        return;
    }
    bool is_timely = seconds <= LATE_SECONDS;
    bool fits_cap = !is_timely && seconds < CAPPED_SECONDS && busy_seconds < CAPPED_BUSY_SECONDS;
    governor->timely_streak = is_timely ? tally(governor->timely_streak, true, CONVINCING_FRAMES) : 0;
    if (governor->timely_streak == CONVINCING_FRAMES) {
        governor->is_capped = false;
        governor->lean_helps = governor->has_given_up;
    }
    if (!governor->has_given_up) {
        governor->lateness = tally(governor->lateness, !is_timely && !(governor->is_capped && fits_cap), MOST_LATENESS);
        governor->has_given_up = governor->lateness == MOST_LATENESS;
    } else if (!governor->lean_helps && !governor->is_capped) {
        governor->capped_streak = tally(governor->capped_streak, fits_cap, CONVINCING_FRAMES);
        if (governor->capped_streak == CONVINCING_FRAMES) {
            *governor = (Governor){.is_capped = true};
        }
    }
}

bool governor_is_lean(const Governor *governor, Quality quality, bool has_gpu)
{
    return quality == QUALITY_AUTOMATIC ? !has_gpu || governor->has_given_up : quality == QUALITY_LOW;
}
