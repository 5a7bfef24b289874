// Draws a dungeon: the hero's room in perspective, and the slide from the one before.
#pragma once

#include "render/world_view.h"

// Returns the camera that frames a room in a part of the screen.
Lens room_view_lens(Rect field);

// `time` is in steps, and goes on after the game has ended.
void room_view_draw(WorldView *world_view, const World *world, Rect field, float between, double time);
