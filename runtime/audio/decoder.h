// Decodes a sound with the mixer. The game and the validator share this, so they agree on what is undecodable.
#pragma once

#include "content/assets.h"

#include <SDL_mixer.h>

// Opens the mixer on the default device, or on none at all, which is enough for decoding.
bool decoder_open(bool with_device);
void decoder_close(void);

// `file` must have a path. A failure is added to `diagnostics` with the given severity, and gives NULL.
Mix_Chunk *decoder_load_whole(const PackFile *file, Diagnostics *diagnostics, Severity severity);
Mix_Music *decoder_load_stream(const PackFile *file, Diagnostics *diagnostics, Severity severity);
