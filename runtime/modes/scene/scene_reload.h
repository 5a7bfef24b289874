// Shows the edits of a scene in a game that is being played there.
#pragma once

#include "world/world.h"

// An object that has been added or moved starts afresh, and so does that of a tile. The hero stays where it is.
void scene_reload(World *world, const World *before);
