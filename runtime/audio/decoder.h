// Decodes a sound's file bit by bit. Effects, music and the validator all read through this, on every platform, so they
// agree on how a file sounds and on whether it is damaged.
#pragma once

#include "audio/loop_tags.h"
#include "content/assets/sound/sound_check.h"

typedef struct Decoder Decoder;

// Reads a file into memory, and reports what its headers show to be wrong. Returns NULL if none of it can be played.
// `file` must have a path.
Decoder *decoder_open(const PackFile *file, SoundReport report);

// Frees the decoder, which may be NULL.
void decoder_close(Decoder *decoder);

// Returns what the file's headers say.
const SoundInfo *decoder_info(const Decoder *decoder);

// Writes up to `most` frames of stereo, and sets `rate` to theirs. Returns their number, which is 0 only at the end.
int32_t decoder_read(Decoder *decoder, float *frames, int32_t most, int32_t *rate);

// Makes the next read start at exactly this frame. In a damaged file, that read may find the end instead.
void decoder_seek(Decoder *decoder, int64_t frame);

// Returns the part that repeats when the file is music, and warns if its tags are unusable.
Loop decoder_find_loop(Decoder *decoder, Diagnostics *diagnostics);

// Reports if any of what has been read was damaged, unless decoder_open has reported damage already.
void decoder_report_damage(const Decoder *decoder, SoundReport report);

// Decodes a whole file without keeping it, and reports every problem. For music, it also goes round the loop.
void decoder_check(const PackFile *file, bool is_music, SoundReport report);
