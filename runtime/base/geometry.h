// Points and boxes in logical pixels. y points down.
#pragma once

#include <math.h>
#include <stdbool.h>

typedef struct {
    float x, y;
} Vec2;

typedef struct {
    float left, top, right, bottom;
} Rect;

// It overlaps nothing, and adds nothing to what it is joined with.
#define RECT_NOTHING ((Rect){INFINITY, INFINITY, -INFINITY, -INFINITY})

// Unlike fminf and fmaxf, these compile to one instruction.
static inline float float_min(float a, float b)
{
    return a < b ? a : b;
}

static inline float float_max(float a, float b)
{
    return a > b ? a : b;
}

// Gives `low` for a NaN, so whatever has been clamped is finite.
static inline float float_clamp(float value, float low, float high)
{
    return float_min(float_max(value, low), high);
}

static inline float float_sign(float value)
{
    return (float)((value > 0) - (value < 0));
}

static inline float float_mix(float from, float to, float share)
{
    return from + (to - from) * share;
}

static inline Vec2 vec_add(Vec2 a, Vec2 b)
{
    return (Vec2){a.x + b.x, a.y + b.y};
}

static inline Vec2 vec_subtract(Vec2 a, Vec2 b)
{
    return (Vec2){a.x - b.x, a.y - b.y};
}

static inline Vec2 vec_scale(Vec2 v, float factor)
{
    return (Vec2){v.x * factor, v.y * factor};
}

static inline Vec2 vec_multiply(Vec2 a, Vec2 b)
{
    return (Vec2){a.x * b.x, a.y * b.y};
}

static inline Vec2 vec_abs(Vec2 v)
{
    return (Vec2){fabsf(v.x), fabsf(v.y)};
}

static inline Vec2 vec_mix(Vec2 from, Vec2 to, float share)
{
    return (Vec2){float_mix(from.x, to.x, share), float_mix(from.y, to.y, share)};
}

static inline float vec_dot(Vec2 a, Vec2 b)
{
    return a.x * b.x + a.y * b.y;
}

static inline bool vec_is_zero(Vec2 v)
{
    return v.x == 0 && v.y == 0;
}

static inline float vec_length(Vec2 v)
{
    return sqrtf(vec_dot(v, v));
}

// Its direction, or zero if it has none.
static inline Vec2 vec_unit(Vec2 v)
{
    float length = vec_length(v);
    return length > 0 ? (Vec2){v.x / length, v.y / length} : (Vec2){0, 0};
}

// What is left of `v` without its part along the unit vector `normal`.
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

static inline Rect rect_at(Vec2 top_left, Vec2 size)
{
    return (Rect){top_left.x, top_left.y, top_left.x + size.x, top_left.y + size.y};
}

static inline Rect rect_around(Vec2 centre, Vec2 half)
{
    return (Rect){centre.x - half.x, centre.y - half.y, centre.x + half.x, centre.y + half.y};
}

static inline Vec2 rect_size(Rect rect)
{
    return (Vec2){rect.right - rect.left, rect.bottom - rect.top};
}

static inline Vec2 rect_centre(Rect rect)
{
    return (Vec2){(rect.left + rect.right) / 2, (rect.top + rect.bottom) / 2};
}

// Clockwise from the top left.
static inline void rect_corners(Rect rect, Vec2 corners[4])
{
    for (int i = 0; i < 4; i++) {
        corners[i] = (Vec2){i == 0 || i == 3 ? rect.left : rect.right, i < 2 ? rect.top : rect.bottom};
    }
}

static inline Rect rect_grow(Rect rect, float margin)
{
    return (Rect){rect.left - margin, rect.top - margin, rect.right + margin, rect.bottom + margin};
}

static inline Rect rect_join(Rect a, Rect b)
{
    return (Rect){float_min(a.left, b.left), float_min(a.top, b.top), float_max(a.right, b.right),
                  float_max(a.bottom, b.bottom)};
}

static inline bool rect_contains(Rect rect, Vec2 point)
{
    return point.x >= rect.left && point.x <= rect.right && point.y >= rect.top && point.y <= rect.bottom;
}

static inline bool rect_overlaps(Rect a, Rect b)
{
    return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

// The nearest centre at which a box of the given half size lies inside `area`. A box too large for it is centred.
static inline Vec2 rect_confine(Rect area, Vec2 centre, Vec2 half)
{
    Vec2 middle = rect_centre(area);
    return (Vec2){
        float_clamp(centre.x, float_min(area.left + half.x, middle.x), float_max(area.right - half.x, middle.x)),
        float_clamp(centre.y, float_min(area.top + half.y, middle.y), float_max(area.bottom - half.y, middle.y)),
    };
}
