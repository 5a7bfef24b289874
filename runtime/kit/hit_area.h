// The areas of hurtboxes, hitboxes and zones. They lie in their object's space, so they turn, mirror and scale with it.
// They stop nothing.
#pragma once

#include "base/sweep.h"
#include "world/object.h"

typedef enum { HIT_SHAPE_BOX, HIT_SHAPE_CIRCLE } HitShape;

// An area around an object's position. A size of 0 is the size of the thing that has it.
typedef struct {
    int32_t shape;
    float width, height;
    Vec2 offset;
} HitArea;

// A box, or a circle with a `half` of zero.
typedef struct {
    Vec2 half;
    float radius;
} Extent;

// An area on its way through this step.
typedef struct {
    Rect bounds; // of its whole path
    Vec2 start, travel;
    Extent extent;
    Vec2 turn; // a unit vector
} SweptArea;

extern const Shape hit_area_shape;

// The extent of an area on a thing of the given size and scale.
Extent hit_area_extent(const HitArea *area, Vec2 size, Vec2 scale);

SweptArea hit_area_sweep(const World *world, ObjectId id, const HitArea *area);

// The share of the step after which something that travels from `start` first touches an area, or SWEEP_MISS. Only its
// `start`, `travel`, `extent` and `turn` are read.
float swept_meet(const SweptArea *area, const SweptArea *other);

// Whether two areas touch now, or came to touch during the step. Having only been in touch at its start doesn't count.
bool swept_touch(const SweptArea *area, const SweptArea *other);

static inline Vec2 swept_end(const SweptArea *area)
{
    return vec_add(area->start, area->travel);
}

static inline Vec2 extent_reach(Extent extent)
{
    return (Vec2){extent.half.x + extent.radius, extent.half.y + extent.radius};
}
