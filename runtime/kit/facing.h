// Says which way an object faces, and turns it to face another way.
//
// An object's `forward` is the side of its picture that is its front. By default this is the right side. A mode may
// give its ships another front, and a child has its parent's. The object must exist for all these functions.
#pragma once

#include "world/object.h"

// Returns an object's front as a unit vector in its own space, or `usual` if nothing gives the object a front.
Vec2 facing_forward_or(const World *world, ObjectId id, Vec2 usual);

// Does the same as facing_forward_or, with the right side as the usual front.
Vec2 facing_forward(const World *world, ObjectId id);

// Converts a vector whose x is the way that an object faces into world space. For example, (1, 0) becomes the direction
// of the object's front. A platformer stays upright, so its y points down whichever side it faces.
Vec2 facing_to_world(const World *world, ObjectId id, Vec2 relative);

// Turns an object so that its front points along a direction. A platformer is mirrored instead. A child that is a
// character, such as a companion, stays where it stands.
void facing_turn(World *world, ObjectId id, Vec2 direction);

// Turns an object to an angle in world space, in degrees. A child that is a character stays where it stands.
void facing_turn_to_angle(World *world, ObjectId id, float degrees);

// Returns the rotation in the world, in degrees, at which an object's front points in a direction.
float facing_angle_toward(const World *world, ObjectId id, Vec2 direction);
