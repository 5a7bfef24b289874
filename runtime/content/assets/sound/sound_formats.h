// Declares the readers of each format's headers. Only sound_probe.c calls them. `file` starts after any ID3 tag.
#pragma once

#include "content/assets/sound/sound_info.h"

// Each of these fills `info` from a whole file of its format.
void wav_read_info(ByteSpan file, SoundInfo *info);
void ogg_read_info(ByteSpan file, SoundInfo *info);
void mp3_read_info(ByteSpan file, SoundInfo *info);
void flac_read_info(ByteSpan file, SoundInfo *info);

// Returns whether one of the streams that begin an Ogg file is Vorbis. If none is, this may set `foreign`.
bool ogg_begins_with_vorbis(ByteSpan file, const ForeignSound **foreign);

// Returns the offset of the first of several MP3 frames in a row, or the span's size if there are none.
size_t mp3_find_frames(ByteSpan span);
