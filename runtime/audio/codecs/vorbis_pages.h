// Prepares an Ogg file for libvorbisfile.
//
// That library allocates whatever a file's headers ask for, and a few kilobytes of them can ask for many gigabytes. It
// also loses sound if another stream lies beside the Vorbis, or if two links of a chain have the same serial number.
#pragma once

#include "content/assets/sound/sound_info.h"

typedef struct {
    ByteSpan pages;      // a file with only the Vorbis streams, each with a number of its own
    const char *refusal; // why it must not be opened, or NULL
    bool is_damaged;     // a page was left out because it fails its checksum
} VorbisPages;

// Copies the sound's pages into `arena`, and checks their headers.
VorbisPages vorbis_pages_extract(Arena *arena, ByteSpan file);
