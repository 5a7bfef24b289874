// Tests boxes against convex shapes, and splits polygons into such shapes.
//
// A box meets a shape where its centre meets the shape grown by the box. The grown shape has the original faces, pushed
// out, and four upright ones. Distances are doubles, because a margin of 0.05 must survive coordinates of 100,000.
#include "base/convex.h"

enum { UPRIGHT_FACES = 4 };

typedef struct {
    double distance;
    Vec2 normal;
} Face;

static inline Face face_at(const ConvexShape *shape, int32_t index, Vec2 centre, Vec2 half)
{
    switch (index) {
    case 0:
        return (Face){(double)shape->bounds.top - centre.y - half.y, {0, -1}};
    case 1:
        return (Face){(double)centre.y - shape->bounds.bottom - half.y, {0, 1}};
    case 2:
        return (Face){(double)shape->bounds.left - centre.x - half.x, {-1, 0}};
    case 3:
        return (Face){(double)centre.x - shape->bounds.right - half.x, {1, 0}};
    default: {
        Vec2 point = shape->points[index - UPRIGHT_FACES];
        Vec2 normal = shape->normals[index - UPRIGHT_FACES];
        return (Face){normal.x * ((double)centre.x - point.x) + normal.y * ((double)centre.y - point.y) -
                          vec_dot(vec_abs(normal), half),
                      normal};
    }
    }
}

Gap convex_gap(const ConvexShape *shape, Vec2 centre, Vec2 half)
{
    Face best = face_at(shape, 0, centre, half);
    for (int32_t i = 1; i < UPRIGHT_FACES + shape->count; i++) {
        Face face = face_at(shape, i, centre, half);
        best = face.distance > best.distance ? face : best;
    }
    return (Gap){(float)best.distance, best.normal};
}

// The part of an endless line that is behind all the faces so far.
typedef struct {
    double enter, leave;
    Face entered;
    bool misses;
} Clip;

#define ENDLESS 1e30

// `closing` is the speed at which the box comes nearer to the face.
static inline void clip_by_face(Clip *clip, Face face, double closing, float reach)
{
    if (closing == 0) {
        clip->misses |= face.distance > reach;
        return;
    }
    double time = (face.distance - reach) / closing;
    time = fabs(time) < ENDLESS ? time : copysign(ENDLESS, time);
    if (closing > 0 && time > clip->enter) {
        clip->enter = time;
        clip->entered = face;
    } else if (closing < 0 && time < clip->leave) {
        clip->leave = time;
    }
}

// On each axis, the box enters by one upright face and leaves by the other. Choosing them by index needs no branch.
static inline void clip_by_axis(Clip *clip, Face low, Face high, float travel, float reach)
{
    const Face faces[] = {low, high};
    double speed = fabsf(travel);
    clip_by_face(clip, faces[travel < 0], speed, reach);
    clip_by_face(clip, faces[!(travel < 0)], -speed, reach);
}

Passage convex_pass(const ConvexShape *shape, Vec2 centre, Vec2 half, Vec2 travel, float reach)
{
    Clip clip = {.enter = -ENDLESS, .leave = ENDLESS};
    clip_by_axis(&clip, face_at(shape, 0, centre, half), face_at(shape, 1, centre, half), travel.y, reach);
    clip_by_axis(&clip, face_at(shape, 2, centre, half), face_at(shape, 3, centre, half), travel.x, reach);
    for (int32_t i = 0; i < shape->count && !clip.misses; i++) {
        Face face = face_at(shape, UPRIGHT_FACES + i, centre, half);
        clip_by_face(&clip, face, -((double)face.normal.x * travel.x + (double)face.normal.y * travel.y), reach);
    }
    if (clip.misses) {
        return (Passage){.enter = 1, .leave = 0};
    }
    return (Passage){(float)clip.enter, (float)clip.leave, {(float)clip.entered.distance, clip.entered.normal}};
}

// Returns a number above 0 if the path from a through b to c bends clockwise on the screen.
static double bend(Vec2 a, Vec2 b, Vec2 c)
{
    return ((double)b.x - a.x) * ((double)c.y - b.y) - ((double)b.y - a.y) * ((double)c.x - b.x);
}

static ConvexShape piece_of(Arena *arena, const Vec2 *points, int32_t count)
{
    Vec2 *normals = ARENA_NEW(arena, Vec2, count);
    ConvexShape piece = {rect_around(points[0], (Vec2){0, 0}), arena_copy(arena, points, (size_t)count * sizeof(Vec2)),
                         normals, count};
    for (int32_t i = 0; i < count; i++) {
        Vec2 edge = vec_subtract(points[(i + 1) % count], points[i]);
        normals[i] = vec_unit((Vec2){edge.y, -edge.x});
        piece.bounds = rect_join(piece.bounds, rect_around(points[i], (Vec2){0, 0}));
    }
    return piece;
}

static bool has_crossing(const Vec2 *points, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        Vec2 a = points[i];
        Vec2 b = points[(i + 1) % count];
        for (int32_t j = 0; j < i; j++) {
            Vec2 c = points[j];
            Vec2 d = points[j + 1];
            if (bend(a, b, c) * bend(a, b, d) < 0 && bend(c, d, a) * bend(c, d, b) < 0) {
                return true;
            }
        }
    }
    return false;
}

typedef struct {
    Vec2 *points;
    int32_t count;
} Ring;

static Vec2 ring_at(Ring ring, int32_t index)
{
    return ring.points[(index + ring.count) % ring.count];
}

static double ring_bend(Ring ring, int32_t index)
{
    return bend(ring_at(ring, index - 1), ring_at(ring, index), ring_at(ring, index + 1));
}

static void ring_remove(Ring *ring, int32_t index)
{
    for (ring->count--; index < ring->count; index++) {
        ring->points[index] = ring->points[index + 1];
    }
}

// Drops the points that are not corners. Returns whether every remaining corner bends clockwise.
static bool ring_tidy(Ring *ring)
{
    bool is_convex = true;
    for (int32_t i = 0; i < ring->count; i++) {
        is_convex &= ring_bend(*ring, i) >= 0;
        if (ring_bend(*ring, i) == 0) {
            ring_remove(ring, i);
            is_convex = true;
            i = -1;
        }
    }
    return is_convex;
}

// Returns whether the triangle at a corner can be cut off.
static bool is_ear(Ring ring, int32_t index)
{
    Vec2 a = ring_at(ring, index - 1);
    Vec2 b = ring_at(ring, index);
    Vec2 c = ring_at(ring, index + 1);
    bool is_clear = bend(a, b, c) > 0;
    for (int32_t i = 2; i < ring.count - 1 && is_clear; i++) {
        Vec2 point = ring_at(ring, index + i);
        is_clear = bend(a, b, point) < 0 || bend(b, c, point) < 0 || bend(c, a, point) < 0;
    }
    return is_clear;
}

int32_t convex_split(Arena *arena, const Vec2 *points, int32_t count, ConvexShape **pieces)
{
    double area = 0;
    for (int32_t i = 2; i < count; i++) {
        area += bend(points[0], points[i - 1], points[i]);
    }
    if (area == 0 || has_crossing(points, count)) {
        return 0;
    }
    Ring ring = {ARENA_NEW(arena, Vec2, count), count};
    for (int32_t i = 0; i < count; i++) {
        ring.points[i] = points[area > 0 ? i : count - 1 - i];
    }
    *pieces = ARENA_NEW(arena, ConvexShape, count);
    int32_t made = 0;
    while (!ring_tidy(&ring)) {
        int32_t ear = 0;
        while (ear < ring.count && !is_ear(ring, ear)) {
            ear++;
        }
        if (ear == ring.count) {
            return 0;
        }
        (*pieces)[made++] =
            piece_of(arena, (Vec2[]){ring_at(ring, ear - 1), ring_at(ring, ear), ring_at(ring, ear + 1)}, 3);
        ring_remove(&ring, ear);
    }
    if (ring.count > 0) {
        (*pieces)[made++] = piece_of(arena, ring.points, ring.count);
    }
    return made;
}
