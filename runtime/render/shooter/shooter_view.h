// Draws the shooter's backdrop and world. The `hero` table gives the ship a shield and a mark on its hurtbox.
#pragma once

#include "modes/shooter/waves.h"
#include "render/world_view.h"

// Draws a level's background, and the layers that scroll over it.
// `corner` is the top left of a background drawn at its own size. If it is NULL, the background fills the field.
// `time` is in steps.
void shooter_view_draw_backdrop(SpriteRenderer *sprites, const LevelDef *level, Rect field, const Vec2 *corner,
                                double time);

// Draws everything in the field but the backdrop.
void shooter_view_draw(WorldView *world_view, const World *world, float between);
