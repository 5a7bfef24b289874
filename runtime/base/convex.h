// Describes convex shapes, and tests upright boxes against them.
#pragma once

#include "base/arena.h"
#include "base/geometry.h"

// The shape is the area within `bounds` and behind each edge of `points`. The points run clockwise on the screen. A
// shape that is a plain box has no points.
typedef struct {
    Rect bounds;
    const Vec2 *points, *normals; // normals[i] points out of the edge that starts at points[i]
    int32_t count;
} ConvexShape;

// The distance between a box and a shape, measured across the face that separates them best. It is below 0 if they
// overlap.
typedef struct {
    float distance;
    Vec2 normal; // out of the shape
} Gap;

// Returns the gap to a box with the half size `half`. `centre` is the box's centre, in the shape's coordinates.
Gap convex_gap(const ConvexShape *shape, Vec2 centre, Vec2 half);

// Says when a moving box is within `reach` of a shape. `enter` and `leave` are fractions of `travel`, and may lie
// outside 0 to 1. If the box never comes that close, `enter` is above `leave`. `gap` is measured from the box's start
// to the face that it enters by.
typedef struct {
    float enter, leave;
    Gap gap;
} Passage;

// Sweeps a box along the endless line through `centre` in the direction of `travel`.
Passage convex_pass(const ConvexShape *shape, Vec2 centre, Vec2 half, Vec2 travel, float reach);

// Cuts a polygon into convex pieces. Its points may run either way round. Returns the number of pieces, or 0 if the
// edges cross or enclose nothing.
int32_t convex_split(Arena *arena, const Vec2 *points, int32_t count, ConvexShape **pieces);
