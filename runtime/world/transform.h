// Reads and changes the position, rotation and scale of objects.
//
// A change recomputes the world transforms of that object's subtree at once, and no others, so reading a transform is
// always a lookup. Distances are in logical pixels, y points down, and angles are in degrees clockwise. Every function
// that takes an id needs that object to exist.
#pragma once

#include "world/object.h"

// Returns an object's transform in world space. The pointer is valid while the object exists, and follows its changes.
static inline const Transform *transform_world(const World *world, ObjectId id)
{
    return &world->transforms[id.index].world;
}

// Returns half the size of an object's body after scaling.
static inline Vec2 transform_half_body(const World *world, ObjectId id)
{
    const Body *body = &object_traits(world, id)->body;
    return vec_multiply((Vec2){body->width / 2, body->height / 2}, vec_abs(transform_world(world, id)->scale));
}

// Converts a point from an object's local space to world space.
static inline Vec2 transform_point(const Transform *transform, Vec2 local)
{
    return vec_add(transform->position, vec_rotate(vec_multiply(local, transform->scale), transform->turn));
}

// Converts a direction from an object's local space to world space. It is mirrored and rotated, and keeps its length.
static inline Vec2 transform_direction(const Transform *transform, Vec2 local)
{
    Vec2 mirror = {transform->scale.x < 0 ? -1.0F : 1.0F, transform->scale.y < 0 ? -1.0F : 1.0F};
    return vec_rotate(vec_multiply(local, mirror), transform->turn);
}

// Returns the world position that an object had when this step began.
static inline Vec2 transform_previous(const World *world, ObjectId id)
{
    const WorldTransform *cached = &world->transforms[id.index];
    return cached->moved == world->state->step ? cached->previous : cached->world.position;
}

// Returns how far an object has moved in this step, in world space.
static inline Vec2 transform_travel(const World *world, ObjectId id)
{
    return vec_subtract(transform_world(world, id)->position, transform_previous(world, id));
}

// Returns the vector from one object's centre to another's, in world space.
static inline Vec2 transform_between(const World *world, ObjectId from, ObjectId to)
{
    return vec_subtract(transform_world(world, to)->position, transform_world(world, from)->position);
}

// Returns the nearest point that a save can hold.
static inline Vec2 transform_clamp(Vec2 point)
{
    const float limit = (float)FIELD_LIMIT;
    if (__builtin_expect(fabsf(point.x) + fabsf(point.y) < limit, true)) {
        return point;
    }
    return (Vec2){float_clamp(point.x, -limit, limit), float_clamp(point.y, -limit, limit)};
}

// These functions change an object's transform relative to its parent. They clamp each value to its field's range, so
// that the state can always be saved.
void transform_set_position(World *world, ObjectId id, Vec2 position);
void transform_translate(World *world, ObjectId id, Vec2 offset);
void transform_set_rotation(World *world, ObjectId id, float degrees);
void transform_set_scale(World *world, ObjectId id, Vec2 scale);

// Returns an object's traits, for a component's `update` that moves many objects. The caller may assign the position,
// rotation and scale, and must keep them within their ranges. The world transforms are updated when the phase ends, so
// each is computed only once.
static inline Traits *transform_edit(World *world, ObjectId id)
{
    world->has_stale = world->stale[id.index] = true;
    return object_traits(world, id);
}

// These functions set an object's position or rotation in world space, whatever its parent's transform is.
void transform_set_world_position(World *world, ObjectId id, Vec2 position);
void transform_set_world_rotation(World *world, ObjectId id, float degrees);

// Mirrors an object if necessary, so that its right side points right for a `side` of 1, or left for -1. Its children
// hit nothing on their way to the other side.
void transform_face(World *world, ObjectId id, float side);

// Moves an object to a position in world space. The object hits nothing on the way.
void transform_teleport(World *world, ObjectId id, Vec2 position);

// The rest is for the world's own use.

// Recomputes the world transforms of the subtree at the slot `root`.
void transform_update(World *world, int32_t root);

// Recomputes the world transforms that transform_edit has made out of date.
void transform_update_stale(World *world);

// Treats a subtree as if it had been at its current position since the step began. It then hits nothing on the way, and
// is not drawn sliding there.
void transform_forget_motion(World *world, int32_t root);
