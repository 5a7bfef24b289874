// Decides whether to leave out decoration. A lean frame has fewer particles, and a dungeon's light stands still.
// Nothing that the player must see is left out.
#pragma once

#include "base/types.h"

typedef enum { QUALITY_AUTOMATIC, QUALITY_HIGH, QUALITY_LOW, QUALITY_COUNT } Quality;

extern const char *const quality_words[];

// A zeroed Governor has seen no frame.
typedef struct {
    int32_t lateness;
    bool has_given_up;
    bool lean_helps;       // lean frames have been on time, so the drawing was what made them late
    bool is_capped;        // the system allows only 30 frames a second, so frames at that pace are not late
    int32_t timely_streak; // frames on time in a row
    int32_t capped_streak; // lean frames at the pace of such a cap, minus those that were not
} Governor;

// Call this for each frame of a running game. It takes the time since the frame before, and the time that the processor
// has lately needed for a frame.
void governor_note_frame(Governor *governor, double seconds, double busy_seconds);

// The automatic quality is lean without a GPU, and from the time that frames have been late for a while. It recovers if
// that turns out to be a cap on the frame rate, such as the one of iOS's Low Power Mode.
bool governor_is_lean(const Governor *governor, Quality quality, bool has_gpu);
