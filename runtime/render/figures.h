// What stands in a dungeon's room: upright pictures with shadows, from the back wall to the front.
#pragma once

#include "render/masonry.h"
#include "render/stage.h"

// `count` objects are in the stage's draw list.
void figures_draw(Stage *stage, const Masonry *masonry, int32_t count, float between);
