// The `hurtbox` component: an area where hits take life from the nearest `health` on its object or above it.
#pragma once

#include "base/sweep.h"
#include "kit/health.h"

typedef enum { HIT_SHAPE_BOX, HIT_SHAPE_CIRCLE } HitShape;

// An area around an object's position. A size of 0 is the size of the thing that has it.
typedef struct {
    int32_t shape;
    float width, height;
    Vec2 offset;
} HitArea;

typedef struct {
    HitArea area;
    float multiplier;
} HurtboxDef;

typedef struct {
    Component base;
    HurtboxDef now;
} Hurtbox;

// A box with rounded corners, which is a plain box or a circle at the extremes. See sweep_point.
typedef struct {
    Vec2 half;
    float radius;
} Extent;

// A hurtbox on its way through this step.
typedef struct {
    Rect bounds; // of its whole path
    Vec2 start, travel;
    Extent extent;
    float multiplier;
    int32_t team;
    Health *health;
} Target;

extern const ComponentType hurtbox_component;
extern const Shape hit_area_shape;

// Scratch space for hurtboxes_gather.
extern const PoolType target_pool;

// The extent of an area on a thing of the given size and scale.
Extent hit_area_extent(const HitArea *area, Vec2 size, Vec2 scale);

// A hurtbox's way through this step, feeding `health`.
Target hurtbox_target(const World *world, const Hurtbox *hurtbox, Health *health);

// Fills target_pool with every running hurtbox that can be hurt now.
const Pool *hurtboxes_gather(World *world);

// The share of the step after which something that travels from `start` first touches a target, or SWEEP_MISS.
static inline float target_sweep(const Target *target, Vec2 start, Vec2 travel, Extent extent)
{
    return sweep_point(vec_subtract(start, target->start), vec_subtract(travel, target->travel),
                       vec_add(extent.half, target->extent.half), extent.radius + target->extent.radius);
}

static inline Vec2 extent_reach(Extent extent)
{
    return (Vec2){extent.half.x + extent.radius, extent.half.y + extent.radius};
}
