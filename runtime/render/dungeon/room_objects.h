// Draws what stands in a dungeon's room as upright pictures with shadows, from the back wall to the front.
#pragma once

#include "render/world_view.h"

// Draws the first `count` objects of the world view's draw list. This is for WorldStyle.draw_objects, with
// a RoomWalls as its context.
void room_objects_draw(WorldView *world_view, const void *context, int32_t count, float between);
