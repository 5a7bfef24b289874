// Where objects are. A change recomputes the world transforms of that object's subtree at once, and of nothing else, so
// reading one is always a lookup.
#pragma once

#include "world/object.h"

static inline const Transform *transform_world(const World *world, ObjectId id)
{
    return &world->transforms[id.index].world;
}

// Half the size of its body, as scaled.
static inline Vec2 transform_half_body(const World *world, ObjectId id)
{
    const Body *body = &object_traits(world, id)->body;
    return vec_multiply((Vec2){body->width / 2, body->height / 2}, vec_abs(transform_world(world, id)->scale));
}

// A point in an object's own space, in the world's.
static inline Vec2 transform_point(const Transform *transform, Vec2 local)
{
    return vec_add(transform->position, vec_rotate(vec_multiply(local, transform->scale), transform->turn));
}

// A direction in an object's own space, in the world's: mirrored and turned, but not stretched.
static inline Vec2 transform_direction(const Transform *transform, Vec2 local)
{
    Vec2 mirror = {transform->scale.x < 0 ? -1 : 1, transform->scale.y < 0 ? -1 : 1};
    return vec_rotate(vec_multiply(local, mirror), transform->turn);
}

// Its world position when this step began.
static inline Vec2 transform_previous(const World *world, ObjectId id)
{
    const WorldTransform *cached = &world->transforms[id.index];
    return cached->moved == world->state->step ? cached->previous : cached->world.position;
}

// How far it has moved in this step.
static inline Vec2 transform_travel(const World *world, ObjectId id)
{
    return vec_subtract(transform_world(world, id)->position, transform_previous(world, id));
}

// The way from one object's centre to another's.
static inline Vec2 transform_between(const World *world, ObjectId from, ObjectId to)
{
    return vec_subtract(transform_world(world, to)->position, transform_world(world, from)->position);
}

// The nearest point that a save can hold.
static inline Vec2 transform_clamp(Vec2 point)
{
    const float limit = (float)FIELD_LIMIT;
    return (Vec2){float_clamp(point.x, -limit, limit), float_clamp(point.y, -limit, limit)};
}

// These are relative to the parent. Values are clamped to their fields' ranges, so that state can always be saved.
void transform_set_position(World *world, ObjectId id, Vec2 position);
void transform_translate(World *world, ObjectId id, Vec2 offset);
void transform_set_rotation(World *world, ObjectId id, float degrees);
void transform_set_scale(World *world, ObjectId id, Vec2 scale);

// For a component's `update` that moves many objects: it may assign the position, rotation and scale of what this
// gives, within their ranges. World transforms follow when the phase ends, so each is computed once.
static inline Traits *transform_edit(World *world, ObjectId id)
{
    world->has_stale = world->stale[id.index] = true;
    return object_traits(world, id);
}

// These put it where the world has that place or angle, whatever its parent's transform.
void transform_set_world_position(World *world, ObjectId id, Vec2 position);
void transform_set_world_rotation(World *world, ObjectId id, float degrees);

// Mirrors it, if need be, so that its right side is to the right for a `side` of 1, or to the left for -1. Its children
// hit nothing on their way round.
void transform_face(World *world, ObjectId id, float side);

// Jumps there: it hits nothing on the way.
void transform_teleport(World *world, ObjectId id, Vec2 position);

// For the world's own use.

void transform_update(World *world, int32_t root);
void transform_update_stale(World *world);

// Makes a subtree count as having been where it is since the step began: it hits nothing on the way, and isn't drawn
// sliding there.
void transform_forget_motion(World *world, int32_t root);
