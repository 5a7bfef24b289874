#include "render/quality.h"

const char *const quality_words[] = {"automatic", "high", "low", NULL};

// A frame is late below 45 a second. One that is far later is a stall, as of a load, and says nothing of drawing.
#define LATE_SECONDS (1.0 / 45)
#define STALL_SECONDS 0.25

// Each frame on time makes up for a late one.
enum { MOST_LATENESS = 40 };

void governor_note_frame(Governor *governor, double seconds)
{
    if (seconds < STALL_SECONDS) {
        governor->lateness += seconds > LATE_SECONDS ? 1 : governor->lateness > 0 ? -1 : 0;
        governor->has_given_up |= governor->lateness >= MOST_LATENESS;
    }
}

bool governor_is_lean(const Governor *governor, Quality quality, bool has_gpu)
{
    return quality == QUALITY_AUTOMATIC ? !has_gpu || governor->has_given_up : quality == QUALITY_LOW;
}
