// The autopilot of scenes: it has the explorer find a way through each, and then walks it.
#pragma once

#include "autopilot/explorer.h"

// A zeroed Guide with `random` set is ready.
typedef struct {
    Arena arena;
    Random random;
    bool *visited;
    Way way;
    int32_t stride, step; // along it
    int32_t game_step;    // that it expects next
    bool has_way;
} Guide;

InputState guide_input(Guide *guide, const Game *game);

// Whether it has found no way on, and has gone as far as it could.
bool guide_is_stuck(const Guide *guide);

void guide_free(Guide *guide);
