// Draws the tile maps and solids of a terrain.
#pragma once

#include "render/sprite_renderer.h"
#include "world/terrain.h"

// Draws the parts that lie behind the objects, or else those in front. `view` is the part of the plane that is seen.
void terrain_view_draw(SpriteRenderer *sprites, const Terrain *terrain, Rect view, int32_t step, bool front);

// Returns the frame that a cell shows for one of its looks, or NULL.
const Frame *terrain_view_frame(const Content *content, const TileMap *map, int32_t column, int32_t row,
                                const TileLook *look, int32_t step);
