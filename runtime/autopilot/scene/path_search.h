// Finds a path through a scene without knowing its rules.
//
// The search keeps a snapshot of each new situation, goes back to one that it has seldom tried, and plays on from there
// at random. The path works but is not graceful. If the search finds no path, one may still exist.
#pragma once

#include "game/game.h"

// An input that is held for some steps. The search calls this a stride.
typedef struct {
    InputState input;
    int32_t steps;
} HeldInput;

typedef struct {
    HeldInput *strides;
    int32_t count;
    bool is_whole; // the path wins or leads to an unvisited scene; otherwise it goes as far as the search got
} ScenePath;

// Returns a path on which the hero never dies. `visited` has a flag for each scene. The search takes seconds, and at
// worst a few minutes.
ScenePath path_search_run(const Game *game, const bool *visited, Random *random, Arena *arena);

// Returns the input for one step of a stride.
InputState path_search_input(const HeldInput *stride, int32_t step);
