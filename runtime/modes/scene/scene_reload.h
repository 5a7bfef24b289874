// Applies the edits of a scene to a game that is being played in it.
#pragma once

#include "world/world.h"

// Spawns each object that an edit has added or moved, including the objects of tiles. The hero stays where it is.
void scene_reload(World *world, const World *before);
