// What the autopilot pressed in a game, so that the game can be timed without the autopilot's thinking.
#pragma once

#include "bench/bench.h"

enum { RECORDING_SEED = 1 };

typedef struct {
    InputState *inputs;
    int32_t count;
} Recording;

// Is called after each step, and gives whether to go on.
typedef bool RecordingWatcher(const World *world, void *context);

// Has the autopilot play, until the game ends or the watcher has seen enough.
Recording recording_make(Bench *bench, Game *game, RecordingWatcher *watcher, void *context);

// Writes a file for --input.
void recording_write(Recording recording, const Content *content, const char *path);
