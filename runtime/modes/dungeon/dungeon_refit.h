// Shows the edits of a dungeon in a run that has been carried over from `before`.
#pragma once

#include "world/world.h"

// The hero takes on its preset's life and speed. If an edit has walled it in, it goes back to where it came in.
void dungeon_refit_hero(World *world, const World *before);

// Whether the hero's room has other tiles or monsters now.
bool dungeon_room_was_edited(const World *world, const World *before);
