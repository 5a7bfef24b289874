// Declares recordings of the autopilot's input, with which a game can be timed without the autopilot's own cost.
#pragma once

#include "bench/bench.h"

enum { RECORDING_SEED = 1 };

typedef struct {
    InputState *inputs;
    int32_t count;
} Recording;

// A watcher is called after each step, and returns whether to go on.
typedef bool RecordingWatcher(const World *world, void *context);

// Records the autopilot's play until the game ends or the watcher returns false.
Recording recording_make(Bench *bench, Game *game, RecordingWatcher *watcher, void *context);

// Writes a file for --input.
void recording_write(Recording recording, const Content *content, const char *path);
