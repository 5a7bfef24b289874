// Shows the edits of a dungeon in a run that has been carried over from `before`.
#pragma once

#include "world/world.h"

// The hero takes on its preset's life and speed. If an edit has walled it in, it goes back to where it came in.
void dungeon_reload_hero(World *world, ObjectId hero, const World *before);

// If the hero stands inside a wall, as she may once her room's layout has changed, this puts her at the door that she
// came in by.
void dungeon_free_hero(World *world, ObjectId hero);

// Whether the hero's room has other tiles or monsters now.
bool dungeon_room_was_edited(const World *world, const World *before);
