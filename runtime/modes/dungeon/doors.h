// The doors of the room that the hero is in. A door is part of the wall, and is crossed by pushing into it.
#pragma once

#include "modes/dungeon/dungeon.h"

// The hero passes a door if its centre is within this many pixels of the door's middle.
#define DOOR_HALF_WIDTH 18.0F

// Puts the heroes just inside the door on a Side, or in the middle of the room for NONE. It also shows the neighbouring
// rooms on the map, and creates a crack at each hidden door.
void doors_admit(World *world, int32_t side);

// Takes the hero through an open door that it is pushing into. Call it only for a cleared room.
void doors_let_through(World *world, ObjectId hero);

// Opens each hidden door whose crack has been broken, from both sides.
void doors_watch_cracks(World *world);
void doors_remove_cracks(World *world);
