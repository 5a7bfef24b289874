// A sound effect is decoded whole, into the form in which it is mixed.
#pragma once

#include "audio/decoder.h"

typedef struct {
    const float *frames; // left and right for each frame, at SOUND_MIX_RATE; NULL if there is no sound
    int32_t count;
} Samples;

// Decodes a file, which must have a path. If none of it can be played, this reports why and returns no frames.
Samples samples_decode(Arena *arena, const PackFile *file, SoundReport report);

// Returns a copy that plays faster and higher by a factor from 0.5 to 2.
Samples samples_at_speed(Arena *arena, Samples samples, float speed);
