// Records how the current wave, scene or room began, and the inputs since then. Playing the log again shows what an
// edit has changed.
#pragma once

#include "storage/replays/replay.h"
#include "world/snapshot.h"

// A zeroed InputLog is empty.
typedef struct {
    Arena arena;
    Snapshot start;
    int32_t first_step;
    Segment inputs;
    bool is_open; // the next step belongs to this log
} InputLog;

// Adds a step's input. Call it before each step that the player plays. After a rewind, the log forgets the undone
// steps.
void input_log_note(InputLog *input_log, const World *world, const InputState *input);

// Makes the next step begin a new log. Until then, the current log can still be played.
static inline void input_log_close(InputLog *input_log)
{
    input_log->is_open = false;
}

// Returns a new game at the start of the log, or NULL if the log is empty.
Game *input_log_rewind(InputLog *input_log, const Content *content);

// Writes the input that followed the world's current step to `input`. Returns false past the end of the log.
bool input_log_input(const InputLog *input_log, const World *world, InputState *input);

// Transfers the log's starting state to edited content. If that cannot be done, the log is emptied.
void input_log_reload(InputLog *input_log, const Content *from, const Content *to);

void input_log_free(InputLog *input_log);
