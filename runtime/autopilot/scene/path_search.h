// Finds a way through a scene, knowing nothing of its rules.
//
// It keeps a snapshot of each new situation that it has reached, goes back to one that it has seldom tried, and plays
// on from there at random. So its way is a true one but not a graceful one, and finding none proves nothing.
#pragma once

#include "game/game.h"

// An input that is held for some steps.
typedef struct {
    InputState input;
    int32_t steps;
} HeldInput;

typedef struct {
    HeldInput *strides;
    int32_t count;
    bool is_whole; // it wins, or leads to a scene that is not in `visited`; otherwise it goes as far as was found
} ScenePath;

// `visited` has a flag for each scene. The hero never dies on the way. It takes seconds, and at worst a few minutes.
ScenePath path_search_run(const Game *game, const bool *visited, Random *random, Arena *arena);

// The input for a step of a stride.
InputState path_search_input(const HeldInput *stride, int32_t step);
