// The autopilot of scenes: it has the explorer find a way through each, and then walks it.
#pragma once

#include "autopilot/scene/path_search.h"

// A zeroed ScenePilot with `random` set is ready.
typedef struct {
    Arena arena;
    Random random;
    bool *visited;
    Way way;
    int32_t stride, step; // along it
    int32_t game_step;    // that it expects next
    bool has_way;
} ScenePilot;

InputState scene_pilot_input(ScenePilot *guide, const Game *game);

// Whether it has found no way on, and has gone as far as it could.
bool scene_pilot_is_stuck(const ScenePilot *guide);

void scene_pilot_free(ScenePilot *guide);
