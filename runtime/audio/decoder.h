// Decodes a sound with the mixer. The game and the validator share this, so they agree on what is undecodable.
#pragma once

#include "content/assets/assets.h"

#include <SDL_mixer.h>

// Opens the mixer on the default device, or on none at all, which is enough for decoding.
bool decoder_open(bool with_device);
void decoder_close(void);

// Music that is decoded as it plays, from a copy of its file. A zeroed Track is empty.
typedef struct {
    Mix_Music *music;
    void *bytes;
} Track;

// `file` must have a path. A failure is added to `diagnostics` with the given severity, and gives NULL or an empty
// track.
Mix_Chunk *decoder_load_whole(const PackFile *file, Diagnostics *diagnostics, Severity severity);
Track decoder_load_track(const PackFile *file, Diagnostics *diagnostics, Severity severity);

// Stops the track if it is playing, and leaves it empty.
void decoder_free_track(Track *track);
