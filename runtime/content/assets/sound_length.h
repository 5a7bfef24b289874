// Finds how long a sound lasts from the headers in its file, without decoding it.
#pragma once

// A sound effect is decoded whole, into 44,100 pairs of floats for each second. Music is decoded as it plays, and may
// be of any length.
enum { SOUND_BYTES_IN_A_SECOND = 44100 * 2 * 4, SOUND_LONGEST_EFFECT_SECONDS = 600 };

// Returns the length in seconds, or 0 if the file cannot be read or its format is unknown.
double sound_length(const char *path);
