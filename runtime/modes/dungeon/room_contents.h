// Fills the room that the hero is in, as its layout says. What it holds follows from the seed and its place alone.
#pragma once

#include "world/world.h"

// At the first visit.
void room_contents_fill(World *world);

// When its monsters are dead: a drop, the items that were waiting for that, and after a boss the stairs.
void room_contents_reward(World *world);
