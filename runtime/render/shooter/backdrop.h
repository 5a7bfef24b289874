// Draws a level's background, and the layers that scroll over it.
#pragma once

#include "modes/shooter/waves.h"
#include "render/sprite_renderer.h"

// `corner` is the top left of a background drawn at its own size. If it is NULL, the background fills the field.
// `time` is in steps.
void backdrop_draw(SpriteRenderer *sprites, const LevelDef *level, Rect field, const Vec2 *corner, double time);
