// Reads a sound's file, and reports what its headers show to be wrong.
#pragma once

#include "content/assets/sound/sound_probe.h"

// Where the problems of a sound go. A damaged file has this severity, and a file that is only doubtful gets a warning.
typedef struct {
    Diagnostics *diagnostics;
    Severity severity;
} SoundReport;

// Adds a problem of the file that diagnostics call `shown`.
void sound_check_report(SoundReport report, const char *code, const char *shown, const char *message);

// Reads a whole file into the arena, and its headers into `info`. Returns false after reporting why none of it can be
// played.
bool sound_check_read(Arena *arena, const PackFile *file, SoundReport report, SoundInfo *info);

// Reports if the headers show that a sound is cut short, or may be damaged.
void sound_check_damage(Arena *arena, const SoundInfo *info, const char *shown, SoundReport report);
