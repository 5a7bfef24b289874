// What stands in a dungeon's room: upright pictures with shadows, from the back wall to the front.
#pragma once

#include "render/dungeon/room_walls.h"
#include "render/world_view.h"

// `count` objects are in the stage's draw list.
void room_objects_draw(WorldView *world_view, const RoomWalls *walls, int32_t count, float between);
