// Where objects are. A change recomputes the world transforms of that object's subtree at once, and of nothing else, so
// reading one is always a lookup.
#pragma once

#include "world/object.h"

static inline const Transform *transform_world(const World *world, ObjectId id)
{
    return &world->placements[id.index].world;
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

// The nearest point that a save can hold.
Vec2 transform_clamp(Vec2 point);

// These are relative to the parent. Values are clamped to their fields' ranges, so that state can always be saved.
void transform_set_position(World *world, ObjectId id, Vec2 position);
void transform_translate(World *world, ObjectId id, Vec2 offset);
void transform_set_rotation(World *world, ObjectId id, float degrees);
void transform_set_scale(World *world, ObjectId id, Vec2 scale);

// For the world's own use.

void transform_update(World *world, int32_t root);

// Makes a subtree count as having been where it is since the step began: it hits nothing on the way, and isn't drawn
// sliding there.
void transform_forget_motion(World *world, int32_t root);
