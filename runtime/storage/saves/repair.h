// Makes a loaded game playable again after an update has taken something out of it.
#pragma once

#include "game/game.h"
#include "storage/saves/moved_objects.h"

// Destroys the objects in the `lost` slots, whose entries are gone, and spawns the new objects that may have replaced
// them. Then it moves each hero out of any wall that now stands where the hero was. A game that needs neither stays as
// it is.
void repair_game(Game *game, const int32_t *lost, int32_t count, const MovedObjects *moved);
