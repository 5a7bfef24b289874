// The doors of the room that the hero is in. A door is part of the wall, and is crossed by pushing into it.
#pragma once

#include "modes/dungeon/dungeon.h"

// How far from a door's middle the hero's may be.
#define DOOR_HALF_WIDTH 18.0F

// Puts the hero just inside a Side, or in the middle for NONE. Notes the rooms around on the map, and makes the cracks.
void doors_admit(World *world, int32_t side);

// Takes the hero through an open door that it is pushing into. Call it only for a cleared room.
void doors_let_through(World *world, ObjectId hero);

// Opens each hidden door whose crack has been broken, from both sides.
void doors_watch_cracks(World *world);
void doors_remove_cracks(World *world);
