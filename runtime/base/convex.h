// Convex shapes, and how an upright box meets them.
#pragma once

#include "base/arena.h"
#include "base/geometry.h"

// What lies within `bounds` and behind each edge of `points`, which run clockwise on the screen. A box has no points.
typedef struct {
    Rect bounds;
    const Vec2 *points, *normals; // normals[i] points out of the edge that starts at points[i]
    int32_t count;
} Convex;

// How far a box is from a shape, across the face that parts them best. It is below 0 where they overlap.
typedef struct {
    float distance;
    Vec2 normal; // out of the shape
} Gap;

// `centre` is the box's, in the shape's coordinates.
Gap convex_gap(const Convex *shape, Vec2 centre, Vec2 half);

// The shares of `travel` between which the box is within `reach` of the shape, on an endless line. `gap` is to the face
// that it comes in by, from where it starts. `enter` is above `leave` if it never is.
typedef struct {
    float enter, leave;
    Gap gap;
} Passage;

Passage convex_pass(const Convex *shape, Vec2 centre, Vec2 half, Vec2 travel, float reach);

// Cuts a polygon, whose points may run either way round, into convex pieces. Gives their number, or 0 if its edges
// cross or it encloses nothing.
int32_t convex_split(Arena *arena, const Vec2 *points, int32_t count, Convex **pieces);
