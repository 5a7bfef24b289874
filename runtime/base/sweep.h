// When a moving point first touches a shape. Testing the whole path is what keeps fast things from passing through
// thin ones.
#pragma once

#include "base/geometry.h"

// Larger than any time of contact.
#define SWEEP_MISS 2.0F

// The share of `travel` (0 to 1) after which a point that sets out from `start` touches a box around the origin, or
// SWEEP_MISS. The box reaches `half` from the origin, and `radius` further all round, with round corners.
float sweep_point(Vec2 start, Vec2 travel, Vec2 half, float radius);

// The same for two boxes: an upright one around the origin, and one turned by a unit vector that sets out from `start`.
float sweep_boxes(Vec2 start, Vec2 travel, Vec2 half, Vec2 turned_half, Vec2 turn);

// Half the size of the upright box around a turned one.
static inline Vec2 sweep_turned_reach(Vec2 half, Vec2 turn)
{
    turn = vec_abs(turn);
    return (Vec2){half.x * turn.x + half.y * turn.y, half.x * turn.y + half.y * turn.x};
}

// The area that a box covers on its way from `start`.
static inline Rect sweep_bounds(Vec2 start, Vec2 travel, Vec2 half)
{
    return rect_join(rect_around(start, half), rect_around(vec_add(start, travel), half));
}
