// How the current wave, scene or room began, and the inputs since. Playing it again shows what an edit has changed.
#pragma once

#include "storage/replay.h"
#include "world/snapshot.h"

// A zeroed Take is empty.
typedef struct {
    Arena arena;
    Snapshot start;
    int32_t first_step;
    Segment inputs;
    bool is_open; // the next step belongs to it
} Take;

// Call before each step that the player plays. After a rewind, it forgets what was undone.
void take_note(Take *take, const World *world, const InputState *input);

// A new take begins with the next step. Until then, this one can still be played.
static inline void take_close(Take *take)
{
    take->is_open = false;
}

// A new game at its start, or NULL if it is empty.
Game *take_rewind(Take *take, const Content *content);

// The input that followed the world's step. Gives false past the last.
bool take_input(const Take *take, const World *world, InputState *input);

// Carries its start over to edited content. It is emptied if that can't be done.
void take_reload(Take *take, const Content *from, const Content *to);

void take_free(Take *take);
