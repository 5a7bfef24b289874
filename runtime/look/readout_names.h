// What "{score}" and the like stand for in a text. A variable's id works too, and so does an action's with "Keys" after
// it, as in "{jumpKeys}".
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

// The built-in readout with this name, which has no braces, or NONE.
int32_t readout_named(const char *name);

// The name in the braces that `text` starts with, or NULL if it starts otherwise.
const char *readout_name_at(Arena *arena, const char *text);

// Warns of what looks like a mistyped readout, and notes the variables that the text shows as used.
void readouts_check(Loader *loader, const Node *node, const char *text);
