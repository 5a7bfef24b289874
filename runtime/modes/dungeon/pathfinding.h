// Finds paths and free places in the room that the hero is in.
#pragma once

#include "modes/dungeon/dungeon.h"

// Returns the unit vector along which an object with `motion` should move to reach a point, around any obstacles. If
// there is no way round, the path ignores solid objects, which may be breakable.
Vec2 pathfinding_heading(World *world, ObjectId id, Vec2 goal);

// Returns a place near `wanted` that the hero can walk to, that has no spikes, and that is at least `clearance` pixels
// from the hero. The result is `wanted` itself if that place will do.
Vec2 pathfinding_free_place(const World *world, Vec2 wanted, float clearance);

// Returns whether a box of this half size fits at a place, on ground that the hero can walk to.
bool pathfinding_is_reached(const World *world, Vec2 place, Vec2 half);
