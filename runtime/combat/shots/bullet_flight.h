// Moves bullets, and handles those that hit, bounce or leave the field.
#pragma once

#include "combat/shots/bullets_controller.h"

// Moves every bullet of one kind, as bullets_step describes.
void bullets_fly(World *world, BulletKind kind, const Pool *targets);

// Finds, for each team that has shots, a box around all the targets that it could hurt. Most shots are outside that
// box.
void shots_find_hostile_bounds(const Pool *shots, const Pool *targets, Rect bounds[TEAM_COUNT]);

// Turns a bullet back into the field if it has crossed an edge, and returns whether it did.
bool bullet_bounce_at_edge(World *world, const Bullets *bullets, int32_t i, const Shot *shot);
