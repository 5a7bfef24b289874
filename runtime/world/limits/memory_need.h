// Works out how much memory a pack's `game.limits` need, and refuses limits that this machine cannot hold.
#pragma once

#include "content/loader.h"
#include "world/game_def.h"

// Returns the bytes that one world allocates.
double memory_need_of_world(const Schema *schema, GameLimits limits);

// Reports an error if the program cannot even allocate its pools with these limits, and a warning if it cannot fill
// them. `node` is the JSON of the limits. The default limits always pass.
void memory_need_check_limits(Loader *loader, const Node *node, GameLimits limits);

// Returns whether the program has the memory for the objects that a place starts with. If not, it reports an error at
// the place's key.
bool memory_need_check_objects(Loader *loader, const Node *place, int32_t objects);
