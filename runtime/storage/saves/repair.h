// Makes a loaded game playable again after an update has taken something out of it.
#pragma once

#include "game/game.h"
#include "storage/saves/moved_objects.h"

// Destroys the objects in the `lost` slots, whose entries are gone, and brings in whatever may have taken over their
// jobs. Then it gets each hero out of a wall that has been put where the hero stood. A game that needs neither stays as
// it is.
void repair_game(Game *game, const int32_t *lost, int32_t count, const MovedObjects *moved);
