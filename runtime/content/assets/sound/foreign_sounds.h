// Recognises the formats of sound that the game does not play, and gives the command that converts such a file.
#pragma once

#include "base/arena.h"

typedef struct {
    const char *name; // completes "this file is ...", such as "Opus" or "tracker music"
    bool is_midi;
} ForeignSound;

// Returns the format that a file's ending stands for, or NULL if it is not the ending of such a format.
const ForeignSound *foreign_sound_by_ending(const char *name);

// Returns the format of a file that begins with these bytes, or NULL. For Ogg, pass a stream's first packet.
const ForeignSound *foreign_sound_by_content(const unsigned char *bytes, size_t size);

// Returns a command for the system's shell, which writes the file at `path` as a new Ogg Vorbis file beside it.
// `format` is NULL if it is unknown.
const char *foreign_sound_command(Arena *arena, const ForeignSound *format, const char *path);
