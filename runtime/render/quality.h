// Decides whether to shed decoration. A lean frame has fewer particles, and a dungeon's light stands still; nothing
// that the player must see is left out.
#pragma once

#include "base/types.h"

typedef enum { QUALITY_AUTOMATIC, QUALITY_HIGH, QUALITY_LOW, QUALITY_COUNT } Quality;

extern const char *const quality_words[];

// A zeroed Governor has seen no frame.
typedef struct {
    int32_t lateness;
    bool has_given_up;
} Governor;

// Call for each frame of a running game, with how long after the one before it came.
void governor_note_frame(Governor *governor, double seconds);

// The automatic quality is lean without a GPU, and from the time that frames have been late for a while.
bool governor_is_lean(const Governor *governor, Quality quality, bool has_gpu);
