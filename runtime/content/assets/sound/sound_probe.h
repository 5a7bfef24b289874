// Finds the format and the length of a sound from its bytes, without decoding it. The file's ending plays no part.
#pragma once

#include "content/assets/sound/sound_info.h"
#include "content/pack_file.h"

// Fills only `format`, or else the reason for refusing. If neither `format` nor `foreign` is set, then a longer part of
// the file may still be recognised.
SoundInfo sound_probe_start(ByteSpan start);

// Reads all the headers of a whole file. The result points into `file`.
SoundInfo sound_probe(ByteSpan file);

// Returns the message for a sound that is refused.
const char *sound_refusal_message(Arena *arena, const SoundInfo *info, const PackFile *file);

// Returns the length in seconds, or 0 if the file cannot be read or is refused.
double sound_length(const PackFile *file);
