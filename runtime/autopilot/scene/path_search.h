// Finds a path through a scene without knowing its rules.
//
// The search keeps a snapshot of each new situation, goes back to one that it has seldom tried, and plays on from there
// at random. The path works but is not graceful. If the search finds no path, one may still exist.
#pragma once

#include "autopilot/autopilot.h"

typedef struct {
    InputState *inputs; // one for each step
    int32_t count;
    bool is_whole; // the path wins or leads to an unvisited scene; otherwise it goes as far as the search got
} ScenePath;

// Returns a path on which the hero never dies, in the pilot's arena. `visited` has a flag for each scene. The search
// takes seconds, and at worst a few minutes.
ScenePath path_search_run(Pilot *pilot, const World *world, const bool *visited);
