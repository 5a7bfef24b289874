// How the current wave, scene or room began, and the inputs since. Playing it again shows what an edit has changed.
#pragma once

#include "storage/replays/replay.h"
#include "world/snapshot.h"

// A zeroed InputLog is empty.
typedef struct {
    Arena arena;
    Snapshot start;
    int32_t first_step;
    Segment inputs;
    bool is_open; // the next step belongs to it
} InputLog;

// Call before each step that the player plays. After a rewind, it forgets what was undone.
void input_log_note(InputLog *input_log, const World *world, const InputState *input);

// A new take begins with the next step. Until then, this one can still be played.
static inline void input_log_close(InputLog *input_log)
{
    input_log->is_open = false;
}

// A new game at its start, or NULL if it is empty.
Game *input_log_rewind(InputLog *input_log, const Content *content);

// The input that followed the world's step. Gives false past the last.
bool input_log_input(const InputLog *input_log, const World *world, InputState *input);

// Carries its start over to edited content. It is emptied if that can't be done.
void input_log_reload(InputLog *input_log, const Content *from, const Content *to);

void input_log_free(InputLog *input_log);
