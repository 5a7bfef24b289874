// Draws bullets and beams.
#pragma once

#include "render/world_view.h"

typedef enum { SHOTS_OF_HERO, SHOTS_OF_OTHERS } ShotSide;

void shots_view_draw(const WorldView *world_view, const World *world, ShotSide side, float between);
