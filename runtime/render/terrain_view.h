// Draws the tile maps and solids of a terrain.
#pragma once

#include "render/sprite_renderer.h"
#include "world/terrain.h"

// Those that lie behind the objects, or else in front. `view` is the part of the plane that is seen.
void terrain_view_draw(SpriteRenderer *sprites, const Terrain *terrain, Rect view, int32_t step, bool front);

// The frame that a cell shows of one of its looks, or NULL.
const Frame *terrain_view_frame(const Content *content, const TileMap *map, int32_t column, int32_t row,
                                const TileLook *look, int32_t step);
