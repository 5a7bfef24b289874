// The `platformer` mode of motion: walking, falling, jumping and climbing.
#pragma once

#include "kit/motion.h"

void platformer_move(World *world, Motion *motion);

// Whether it stands where the floor ends just ahead of the way that it is asked to go, or else faces.
bool platformer_is_at_edge(World *world, const Motion *motion);

// Whether what it stands on is a one-way platform, and nothing else.
bool platformer_can_drop(World *world, const Motion *motion);
