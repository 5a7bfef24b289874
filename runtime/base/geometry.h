// Vectors and rectangles, in logical pixels. y points down.
#pragma once

#include <math.h>
#include <stdbool.h>

typedef struct {
    float x, y;
} Vec2;

typedef struct {
    float left, top, right, bottom;
} Rect;

// An empty rectangle. It overlaps nothing, and rect_join ignores it.
#define RECT_NOTHING ((Rect){INFINITY, INFINITY, -INFINITY, -INFINITY})

// These return the smaller and the larger number. Unlike fminf and fmaxf, each compiles to one instruction.
static inline float float_min(float a, float b)
{
    return a < b ? a : b;
}

static inline float float_max(float a, float b)
{
    return a > b ? a : b;
}

// Limits a value to a range. Returns `low` for a NaN, so a clamped value is always finite.
static inline float float_clamp(float value, float low, float high)
{
    return float_min(float_max(value, low), high);
}

// Returns -1, 0 or 1.
static inline float float_sign(float value)
{
    return (float)((value > 0) - (value < 0));
}

// Interpolates linearly. Returns `from` when `share` is 0, and `to` when it is 1.
static inline float float_mix(float from, float to, float share)
{
    return from + (to - from) * share;
}

// Returns a + b.
static inline Vec2 vec_add(Vec2 a, Vec2 b)
{
    return (Vec2){a.x + b.x, a.y + b.y};
}

// Returns a - b.
static inline Vec2 vec_subtract(Vec2 a, Vec2 b)
{
    return (Vec2){a.x - b.x, a.y - b.y};
}

// Multiplies both axes by one number.
static inline Vec2 vec_scale(Vec2 v, float factor)
{
    return (Vec2){v.x * factor, v.y * factor};
}

// Multiplies two vectors axis by axis.
static inline Vec2 vec_multiply(Vec2 a, Vec2 b)
{
    return (Vec2){a.x * b.x, a.y * b.y};
}

// Returns the absolute value of each axis.
static inline Vec2 vec_abs(Vec2 v)
{
    return (Vec2){fabsf(v.x), fabsf(v.y)};
}

// Interpolates each axis as float_mix does.
static inline Vec2 vec_mix(Vec2 from, Vec2 to, float share)
{
    return (Vec2){float_mix(from.x, to.x, share), float_mix(from.y, to.y, share)};
}

// Returns the dot product.
static inline float vec_dot(Vec2 a, Vec2 b)
{
    return a.x * b.x + a.y * b.y;
}

// Returns whether both axes are exactly 0.
static inline bool vec_is_zero(Vec2 v)
{
    return v.x == 0 && v.y == 0;
}

// Returns the distance from the origin.
static inline float vec_length(Vec2 v)
{
    return sqrtf(vec_dot(v, v));
}

// Returns the vector of length 1 in the direction of `v`, or zero if `v` is zero.
static inline Vec2 vec_unit(Vec2 v)
{
    float length = vec_length(v);
    return length > 0 ? (Vec2){v.x / length, v.y / length} : (Vec2){0, 0};
}

// Returns `v` without its part along the unit vector `normal`.
static inline Vec2 vec_flatten(Vec2 v, Vec2 normal)
{
    return vec_subtract(v, vec_scale(normal, vec_dot(v, normal)));
}

// Shortens `v` to `most` if it is longer.
static inline Vec2 vec_limit(Vec2 v, float most)
{
    float length = vec_length(v);
    return length > most ? vec_scale(v, most / length) : v;
}

// Turns `v` by the angle of the unit vector `turn`.
static inline Vec2 vec_rotate(Vec2 v, Vec2 turn)
{
    return (Vec2){v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x};
}

// Undoes vec_rotate.
static inline Vec2 vec_unrotate(Vec2 v, Vec2 turn)
{
    return vec_rotate(v, (Vec2){turn.x, -turn.y});
}

// Makes a rectangle from its top left corner and its size.
static inline Rect rect_at(Vec2 top_left, Vec2 size)
{
    return (Rect){top_left.x, top_left.y, top_left.x + size.x, top_left.y + size.y};
}

// Makes a rectangle from its centre and half its size.
static inline Rect rect_around(Vec2 centre, Vec2 half)
{
    return (Rect){centre.x - half.x, centre.y - half.y, centre.x + half.x, centre.y + half.y};
}

// Returns the width and the height.
static inline Vec2 rect_size(Rect rect)
{
    return (Vec2){rect.right - rect.left, rect.bottom - rect.top};
}

// Returns the point in the middle.
static inline Vec2 rect_centre(Rect rect)
{
    return (Vec2){(rect.left + rect.right) / 2, (rect.top + rect.bottom) / 2};
}

// Returns the largest distance of any edge from the axis that is parallel to it.
static inline float rect_furthest_edge(Rect rect)
{
    return float_max(float_max(-rect.left, rect.right), float_max(-rect.top, rect.bottom));
}

// Fills in the four corners, clockwise from the top left.
static inline void rect_corners(Rect rect, Vec2 corners[4])
{
    for (int i = 0; i < 4; i++) {
        corners[i] = (Vec2){i == 0 || i == 3 ? rect.left : rect.right, i < 2 ? rect.top : rect.bottom};
    }
}

// Moves every edge outwards by `margin`.
static inline Rect rect_grow(Rect rect, float margin)
{
    return (Rect){rect.left - margin, rect.top - margin, rect.right + margin, rect.bottom + margin};
}

// Returns the smallest rectangle that contains both.
static inline Rect rect_join(Rect a, Rect b)
{
    return (Rect){float_min(a.left, b.left), float_min(a.top, b.top), float_max(a.right, b.right),
                  float_max(a.bottom, b.bottom)};
}

// Returns whether a point is inside or on an edge.
static inline bool rect_contains(Rect rect, Vec2 point)
{
    return point.x >= rect.left && point.x <= rect.right && point.y >= rect.top && point.y <= rect.bottom;
}

// Returns whether two rectangles overlap or touch.
static inline bool rect_overlaps(Rect a, Rect b)
{
    return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

// Returns the nearest centre at which a box with the half size `half` lies inside `area`. A box that is too large for
// the area is centred.
static inline Vec2 rect_confine(Rect area, Vec2 centre, Vec2 half)
{
    Vec2 middle = rect_centre(area);
    return (Vec2){
        float_clamp(centre.x, float_min(area.left + half.x, middle.x), float_max(area.right - half.x, middle.x)),
        float_clamp(centre.y, float_min(area.top + half.y, middle.y), float_max(area.bottom - half.y, middle.y)),
    };
}
