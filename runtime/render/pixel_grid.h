// Chooses the whole pixels at which a game of pixel art shows its objects, so that nothing trembles as the view moves.
//
// An object that has never moved lies on the world's own pixels, as the tiles do. Any other lies on the output's
// pixels, which are finer, so it moves smoothly. In each function, `scale` is the number of output pixels in a pixel of
// the world.
#pragma once

#include "render/visual_effects.h"

// Returns the nearest point that is a whole number of output pixels from the origin.
Vec2 pixel_grid_snap(Vec2 point, float scale);

// Returns the shortest length that is at least `length`, and is a whole number of output pixels.
float pixel_grid_length(float length, float scale);

// Returns the short way from an object's place to where it is drawn.
Vec2 pixel_grid_nudge(const VisualEffects *effects, const World *world, ObjectId id, float between, float scale);

// Works like visual_effects_position, and gives a place on the grid.
Vec2 pixel_grid_position(const VisualEffects *effects, const World *world, ObjectId id, float between, float scale);
