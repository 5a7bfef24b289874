// Implements the `platformer` mode of `motion`: walking, falling, jumping and climbing.
#pragma once

#include "kit/motion.h"

// Moves a platformer by one step, updates its contacts, and raises its signals.
void platformer_move(World *world, Motion *motion);

// Returns whether a platformer stands on a floor that ends just ahead. Ahead is the way that it is steered, or else the
// way that it faces.
bool platformer_is_at_edge(World *world, const Motion *motion);

// Returns whether a platformer stands on a one-way platform, and on nothing else.
bool platformer_can_drop(World *world, const Motion *motion);
