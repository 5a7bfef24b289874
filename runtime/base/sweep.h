// Finds when a moving shape first touches another. Testing the whole path keeps fast things from passing through thin
// ones.
#pragma once

#include "base/geometry.h"

// The result of a sweep that touches nothing. It is larger than any time of contact.
#define SWEEP_MISS 2.0F

// Returns the fraction of `travel`, from 0 to 1, after which a point from `start` touches a box, or SWEEP_MISS. The box
// is centred on the origin and has the half size `half`. `radius` grows the box on all sides, with round corners.
float sweep_point(Vec2 start, Vec2 travel, Vec2 half, float radius);

// Returns the same fraction for two boxes. One is upright and centred on the origin. The other moves from `start`, and
// is rotated by the unit vector `turn`.
float sweep_boxes(Vec2 start, Vec2 travel, Vec2 half, Vec2 turned_half, Vec2 turn);

// Returns half the size of the upright box around a rotated box.
static inline Vec2 sweep_turned_reach(Vec2 half, Vec2 turn)
{
    turn = vec_abs(turn);
    return (Vec2){half.x * turn.x + half.y * turn.y, half.x * turn.y + half.y * turn.x};
}

// Returns the area that a box covers on its way from `start`.
static inline Rect sweep_bounds(Vec2 start, Vec2 travel, Vec2 half)
{
    return rect_join(rect_around(start, half), rect_around(vec_add(start, travel), half));
}
