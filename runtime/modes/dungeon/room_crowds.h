// Reports a room's layout that can never be filled, because it holds more than `game.limits.objects` allows.
#pragma once

#include "content/loader.h"

// Checks each layout on each floor where a dungeon first uses a theme. Call it once the prefabs are complete.
void room_crowds_check(Loader *loader);
