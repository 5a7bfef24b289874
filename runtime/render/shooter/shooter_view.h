// Draws the shooter's world, in which the `hero` table gives the ship a shield and a mark on its hurtbox.
#pragma once

#include "render/world_view.h"

// Draws everything in the field but the backdrop.
void shooter_view_draw(WorldView *world_view, const World *world, float between);
