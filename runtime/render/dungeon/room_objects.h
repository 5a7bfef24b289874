// Draws what stands in a dungeon's room as upright pictures with shadows, from the back wall to the front.
#pragma once

#include "render/dungeon/room_walls.h"
#include "render/world_view.h"

// Draws the first `count` objects of the world view's draw list.
void room_objects_draw(WorldView *world_view, const RoomWalls *walls, int32_t count, float between);
