// Applies the edits of a dungeon to a run that has been transferred from the world `before`.
#pragma once

#include "world/world.h"

// Applies edits of the preset's life and speed to the hero. If an edit has walled the hero in, the hero goes back to
// the door that it came in by.
void dungeon_reload_hero(World *world, ObjectId hero, const World *before);

// If the hero stands inside a wall, as it may after the room's layout has changed, this moves the hero to the door that
// it came in by.
void dungeon_free_hero(World *world, ObjectId hero);

// Returns whether an edit has changed the tiles or monsters of the hero's room.
bool dungeon_room_was_edited(const World *world, const World *before);
