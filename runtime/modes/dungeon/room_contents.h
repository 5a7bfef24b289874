// Fills the hero's room as its layout says. The contents depend only on the seed and on where the room is.
#pragma once

#include "world/world.h"

// Spawns the room's props, loot and monsters. Call it at the first visit.
void room_contents_fill(World *world);

// Spawns the rewards when the room's monsters are dead: the layout's items, and a drop or, after a boss, the stairs.
void room_contents_reward(World *world);
