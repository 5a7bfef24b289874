// Names the readouts, which are the placeholders such as "{score}" in a text. A variable's id is a readout too. So is
// an input action's id followed by "Keys", as in "{jumpKeys}".
#pragma once

#include "content/loader.h"

typedef enum {
    READOUT_LIFE,
    READOUT_MAX_LIFE,
    READOUT_SCORE,
    READOUT_TIME,
    READOUT_BULLETS,
    READOUT_FRAME_TIME,
    READOUT_WAVE,
    READOUT_WAVE_NUMBER,
    READOUT_WAVES,
    READOUT_WAVE_TITLE,
    READOUT_LEVEL,
    READOUT_LEVEL_TITLE,
    READOUT_SCENE_TITLE,
    READOUT_SCENE_CAPTION,
    READOUT_FLOOR,
    READOUT_FLOOR_TITLE,
    READOUT_ROOM,
    READOUT_MONSTERS,
    READOUT_WEAPON,
    READOUT_SEED,
    READOUT_MOVE_KEYS,
    READOUT_REWIND_KEYS,
    READOUT_PAUSE_KEYS,
    READOUT_COUNT,
} Readout;

// Returns the built-in readout with this name, or NONE. The name has no braces.
int32_t readout_named(const char *name);

// Returns the name in the braces that `text` starts with, or NULL if it does not start with braces.
const char *readout_name_at(Arena *arena, const char *text);

// Warns about each likely typo in a readout, and marks the variables that the text shows as used.
void readouts_check(Loader *loader, const Node *node, const char *text);
