// Draws bullets and beams.
#pragma once

#include "render/stage.h"

typedef enum { SHOTS_OF_HERO, SHOTS_OF_OTHERS } ShotSide;

void shots_view_draw(const Stage *stage, const World *world, ShotSide side, float between);
