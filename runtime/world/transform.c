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

static bool is_mirrored(const Transform *transform)
{
    return (transform->scale.x < 0) != (transform->scale.y < 0);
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
        rotation = above->rotation_degrees + (is_mirrored(above) ? -rotation : rotation);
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

void transform_set_world_position(World *world, ObjectId id, Vec2 position)
{
    int32_t parent = world->objects[id.index].parent;
    if (parent != NONE) {
        const Transform *above = &world->placements[parent].world;
        Vec2 offset = vec_unrotate(vec_subtract(position, above->position), above->turn);
        position = (Vec2){above->scale.x == 0 ? 0 : offset.x / above->scale.x,
                          above->scale.y == 0 ? 0 : offset.y / above->scale.y};
    }
    transform_set_position(world, id, position);
}

void transform_set_world_rotation(World *world, ObjectId id, float degrees)
{
    int32_t parent = world->objects[id.index].parent;
    if (parent != NONE) {
        const Transform *above = &world->placements[parent].world;
        degrees = is_mirrored(above) ? above->rotation_degrees - degrees : degrees - above->rotation_degrees;
    }
    transform_set_rotation(world, id, fmodf(degrees, 360));
}

void transform_teleport(World *world, ObjectId id, Vec2 position)
{
    transform_set_world_position(world, id, position);
    transform_forget_motion(world, id.index);
}

void transform_face(World *world, ObjectId id, float side)
{
    if (transform_world(world, id)->scale.x * side >= 0) {
        return;
    }
    Vec2 travel = transform_travel(world, id);
    transform_set_scale(world, id, vec_multiply(object_traits(world, id)->scale, (Vec2){-1, 1}));
    for (int32_t slot = world->placements[id.index].first_child; slot != NONE;
         slot = object_walk(world, id.index, slot)) {
        world->placements[slot].previous = vec_subtract(world->placements[slot].world.position, travel);
    }
}
