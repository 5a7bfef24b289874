// Ways and free places in the room that the hero is in.
#pragma once

#include "modes/dungeon/dungeon.h"

// The unit vector along which an object with `motion` gets nearer to a point, around whatever stops it. With no way
// round, it goes as if what can be broken were gone.
Vec2 pathfinding_heading(World *world, ObjectId id, Vec2 goal);

// A place near `wanted` that the hero can walk to, that has no spikes, and that is at least `clearance` from the hero.
// It is `wanted` itself if that will do.
Vec2 pathfinding_free_place(const World *world, Vec2 wanted, float clearance);

// Whether something of this half size fits at a place, on ground that the hero can walk to.
bool pathfinding_is_reached(const World *world, Vec2 place, Vec2 half);
