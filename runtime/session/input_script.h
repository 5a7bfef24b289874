// An --input file is a list of changes to the input, each of which holds until it is changed again.
#pragma once

#include "world/game_def.h"

typedef struct InputChange InputChange;

// A zeroed InputScript gives no input.
typedef struct {
    Arena arena;
    InputChange *changes;
    int32_t count, next;
    int32_t steps_played; // when it was last asked
    InputState input;
} InputScript;

// Returns false after adding to `diagnostics`. Free the script either way.
bool input_script_read(InputScript *script, const char *path, const Content *content, Diagnostics *diagnostics);

// Returns the input for the step that follows `steps_played`.
InputState input_script_at(InputScript *script, int32_t steps_played);

void input_script_free(InputScript *script);
