#include "world/transform.h"

#include "base/trig.h"

static Vec2 clamp_point(Vec2 point, float limit)
{
    return (Vec2){float_clamp(point.x, -limit, limit), float_clamp(point.y, -limit, limit)};
}

Vec2 transform_clamp(Vec2 point)
{
    return clamp_point(point, (float)FIELD_LIMIT);
}

static void compute(World *world, int32_t slot)
{
    const Traits *local = &world->objects[slot].traits;
    Transform *own = &world->placements[slot].world;
    float rotation = local->rotation_degrees;
    if (world->objects[slot].parent == NONE) {
        own->position = local->position;
        own->scale = local->scale;
    } else {
        const Transform *above = &world->placements[world->objects[slot].parent].world;
        bool mirrored = (above->scale.x < 0) != (above->scale.y < 0);
        rotation = above->rotation_degrees + (mirrored ? -rotation : rotation);
        own->position = transform_clamp(transform_point(above, local->position));
        own->scale = clamp_point(vec_multiply(above->scale, local->scale), 1000);
    }
    if (rotation != own->rotation_degrees) {
        own->rotation_degrees = rotation;
        own->turn = trig_direction(rotation);
    }
    world->transforms_computed++;
}

void transform_update(World *world, int32_t root)
{
    compute(world, root);
    for (int32_t slot = world->placements[root].first_child; slot != NONE; slot = object_walk(world, root, slot)) {
        compute(world, slot);
    }
}

void transform_forget_motion(World *world, int32_t root)
{
    for (int32_t slot = root; slot != NONE; slot = object_walk(world, root, slot)) {
        world->placements[slot].previous = world->placements[slot].world.position;
    }
}

void transform_set_position(World *world, ObjectId id, Vec2 position)
{
    object_traits(world, id)->position = transform_clamp(position);
    transform_update(world, id.index);
}

void transform_translate(World *world, ObjectId id, Vec2 offset)
{
    transform_set_position(world, id, vec_add(object_traits(world, id)->position, offset));
}

void transform_set_rotation(World *world, ObjectId id, float degrees)
{
    object_traits(world, id)->rotation_degrees = float_clamp(degrees, (float)-FIELD_LIMIT, (float)FIELD_LIMIT);
    transform_update(world, id.index);
}

void transform_set_scale(World *world, ObjectId id, Vec2 scale)
{
    object_traits(world, id)->scale = clamp_point(scale, 1000);
    transform_update(world, id.index);
}
