// A track is a piece of music that is decoded as it plays. Its intro plays once, and then its loop repeats for ever.
#pragma once

#include "audio/decoder.h"

typedef struct Track Track;

// Opens a file, which must have a path, and reports its problems. Returns NULL if none of it can be played.
Track *track_open(const PackFile *file, SoundReport report);

// Frees the track, which may be NULL.
void track_close(Track *track);

// Writes the next `count` frames of stereo at SOUND_MIX_RATE. A file that has no sound gives silence.
void track_read(Track *track, float *frames, int32_t count);
