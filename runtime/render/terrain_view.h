// Draws the tile maps and solids of a terrain.
#pragma once

#include "render/sprite_renderer.h"
#include "world/terrain.h"

// Draws the parts that lie behind the objects, or else those in front. `view` is the part of the plane that is seen.
void terrain_view_draw(SpriteRenderer *sprites, const Terrain *terrain, Rect view, int32_t step, bool front);
