// Says which way an object faces, and turns it to face another way.
//
// An object's `forward` is the side of its picture that is its front. It is the right side by default. A mode may give
// its ships another one, and a child has its parent's.
#pragma once

#include "world/object.h"

// Returns an object's front as a unit vector in its own space. `usual` is for an object to which nothing gives one.
Vec2 facing_forward_or(const World *world, ObjectId id, Vec2 usual);

// The same, where the usual front is the right side.
Vec2 facing_forward(const World *world, ObjectId id);

// Converts a vector whose x is the way that an object faces into the world's space. For example, (1, 0) gives the way
// that it faces.
Vec2 facing_to_world(const World *world, ObjectId id, Vec2 relative);

// Turns an object so that its front points along a direction. A platformer mirrors instead.
void facing_turn(World *world, ObjectId id, Vec2 direction);

// Turns an object to an angle in the world. Both functions leave a child that is a character, such as a companion,
// where it stands, and do not swing it round.
void facing_turn_to_angle(World *world, ObjectId id, float degrees);
