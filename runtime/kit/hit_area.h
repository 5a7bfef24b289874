// Describes the areas of hurtboxes, hitboxes and zones, and tests whether two moving areas touch.
//
// An area lies in its object's local space, so it turns, mirrors and scales with the object. Areas do not block
// movement.
#pragma once

#include "base/sweep.h"
#include "world/object.h"

typedef enum { HIT_SHAPE_BOX, HIT_SHAPE_CIRCLE } HitShape;

// An area around an object's position, in pixels. A width or height of 0 stands for that of the body or shot.
typedef struct {
    int32_t shape;
    float width, height;
    Vec2 offset;
} HitArea;

// The size of an area: a box with a `radius` of 0, or a circle with a `half` of zero.
typedef struct {
    Vec2 half;
    float radius;
} Extent;

// An area that moves in a straight line during this step, in world space.
typedef struct {
    Rect bounds; // these contain the area's whole path
    Vec2 start, travel;
    Extent extent;
    Vec2 turn; // the rotation as a unit vector
} SweptArea;

extern const Shape hit_area_shape;

// Returns the extent of an area on a body or shot that has this size and scale.
Extent hit_area_extent(const HitArea *area, Vec2 size, Vec2 scale);

// Returns the path that an object's area has taken in this step. The object must exist.
SweptArea hit_area_sweep(const World *world, ObjectId id, const HitArea *area);

// Returns the fraction of the step after which two areas first touch, or SWEEP_MISS. It does not read their `bounds`.
float swept_meet(const SweptArea *area, const SweptArea *other);

// Returns whether two areas touch now, or came into contact during the step. Areas that touched at the start of the
// step and have parted do not count.
bool swept_touch(const SweptArea *area, const SweptArea *other);

// Returns the centre of an area at the end of the step.
static inline Vec2 swept_end(const SweptArea *area)
{
    return vec_add(area->start, area->travel);
}

// Returns half the size of the box around an extent.
static inline Vec2 extent_reach(Extent extent)
{
    return (Vec2){extent.half.x + extent.radius, extent.half.y + extent.radius};
}
