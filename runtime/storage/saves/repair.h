// Makes a loaded game playable again after an update has taken something out of it.
#pragma once

#include "game/game.h"
#include "storage/saves/moved_objects.h"

// Destroys the objects in these slots, whose entries are gone, and brings in whatever may have taken over their jobs.
void repair_losses(Game *game, const int32_t *slots, int32_t count, const MovedObjects *moved);

// Gets the hero out of a wall that has been put where it stood. It changes nothing otherwise.
void repair_buried_hero(World *world);
