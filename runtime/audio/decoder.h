// Decodes sounds with SDL_mixer. The game and the validator share this code, so they agree on which sounds are damaged.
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

// Returns whether a file is short enough to be a sound effect. `file` must have a path.
bool decoder_can_load_whole(const PackFile *file);

// These load a sound effect and a piece of music. `file` must have a path. On failure they add a problem of the given
// severity to `diagnostics`, and return NULL or an empty track.
Mix_Chunk *decoder_load_whole(const PackFile *file, Diagnostics *diagnostics, Severity severity);
Track decoder_load_track(const PackFile *file, Diagnostics *diagnostics, Severity severity);

// Stops the track if it is playing, and leaves it empty.
void decoder_free_track(Track *track);
