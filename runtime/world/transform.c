// Computes world transforms from local ones, either for one subtree or for all edited objects in one pass.
#include "world/transform.h"

#include "base/trig.h"
#include "world/work.h"

#include <string.h>

enum { BLOCK = 64 };

static Vec2 clamp_scale(Vec2 scale)
{
    const float limit = 1000;
    return (Vec2){float_clamp(scale.x, -limit, limit), float_clamp(scale.y, -limit, limit)};
}

static bool is_mirrored(const Transform *transform)
{
    return (transform->scale.x < 0) != (transform->scale.y < 0);
}

// Stores the previous position at an object's first move in a step, and returns the transform to assign. Only this
// function notes a move, so objects that stand still cost nothing.
static inline Transform *begin_move(WorldTransform *cached, int32_t step)
{
    if (cached->moved != step) {
        cached->moved = step;
        cached->previous = cached->world.position;
    }
    return &cached->world;
}

static inline void compute(World *world, int32_t slot)
{
    const Object *object = &world->objects[slot];
    const Traits *local = &object->traits;
    const Transform *above = object->parent == NONE ? NULL : &world->transforms[object->parent].world;
    Transform *own = begin_move(&world->transforms[slot], world->state->step);
    float rotation = local->rotation_degrees;
    if (above) {
        rotation = above->rotation_degrees + (is_mirrored(above) ? -rotation : rotation);
        own->position = transform_clamp(transform_point(above, local->position));
        own->scale = clamp_scale(vec_multiply(above->scale, local->scale));
    } else {
        own->position = local->position;
        own->scale = local->scale;
    }
    if (rotation != own->rotation_degrees) {
        own->rotation_degrees = rotation;
        own->turn = above && rotation == above->rotation_degrees ? above->turn : trig_direction(rotation);
    }
    world_add_work(world, COST_OF_TRANSFORM);
}

void transform_update(World *world, int32_t root)
{
    for (int32_t slot = root; slot != NONE; slot = object_walk(world, root, slot)) {
        compute(world, slot);
    }
}

// Objects lie too far apart in memory for the processor to prefetch the next ones by itself. Unless this function is
// inlined early, gcc decides that it does nothing and removes it.
__attribute__((always_inline)) static inline void prefetch(const Object *objects, const WorldTransform *transforms,
                                                           int32_t slot, int32_t count)
{
    enum { LOOK_AHEAD = 2 * BLOCK };
    if (slot + LOOK_AHEAD < count) {
        __builtin_prefetch(&objects[slot + LOOK_AHEAD].parent);
        __builtin_prefetch(&objects[slot + LOOK_AHEAD].traits.scale.y);
        __builtin_prefetch(&transforms[slot + LOOK_AHEAD]);
    }
}

// Computes the unrotated children in the slots right after an unscaled parent, which is how a blueprint creates most
// children. The results equal those of `compute`, with less work. Returns the slot after those children.
static int32_t compute_children(World *world, int32_t parent)
{
    const Transform above = world->transforms[parent].world;
    const int32_t end = above.scale.x == 1 && above.scale.y == 1 ? world->object_pool->count : 0;
    const int32_t step = world->state->step;
    const Object *objects = world->objects;
    WorldTransform *transforms = world->transforms;
    bool *stale = world->stale;
    int32_t slot = parent + 1;
    for (; slot < end && objects[slot].parent == parent && objects[slot].traits.rotation_degrees == 0; slot++) {
        prefetch(objects, transforms, slot, end);
        const Traits *local = &objects[slot].traits;
        Vec2 position = transform_clamp(vec_add(above.position, vec_rotate(local->position, above.turn)));
        *begin_move(&transforms[slot], step) = (Transform){position, above.rotation_degrees, local->scale, above.turn};
        stale[slot] = true;
    }
    world_add_work(world, COST_OF_TRANSFORM * (int64_t)(slot - parent - 1));
    return slot;
}

// Rotates the stale root objects in a block of slots, so that their sines are computed together. `compute` then finds
// their rotations up to date.
static void rotate_roots(World *world, int32_t first, int32_t end)
{
    int32_t slots[BLOCK];
    float degrees[BLOCK];
    Vec2 turns[BLOCK];
    int32_t count = 0;
    for (int32_t slot = first; slot < end; slot++) {
        const Object *object = &world->objects[slot];
        Transform *own = &world->transforms[slot].world;
        if (object->parent == NONE && world->stale[slot] && object->traits.rotation_degrees != own->rotation_degrees) {
            own->rotation_degrees = object->traits.rotation_degrees;
            slots[count] = slot;
            degrees[count++] = own->rotation_degrees;
        }
    }
    trig_directions(world->lanes, degrees, count, turns);
    for (int32_t i = 0; i < count; i++) {
        world->transforms[slots[i]].world.turn = turns[i];
    }
}

// A parent is nearly always in an earlier slot than its children, so one pass in slot order is usually enough. A second
// pass handles each child whose slot comes before its parent's.
void transform_update_stale(World *world)
{
    const int32_t count = world->object_pool->count;
    const Object *objects = world->objects;
    bool *stale = world->stale;
    bool has_early_child = false;
    for (int32_t slot = 0, turned = 0; slot < count;) {
        if (slot >= turned) {
            turned = slot + BLOCK < count ? slot + BLOCK : count;
            rotate_roots(world, slot, turned);
        }
        int32_t parent = objects[slot].parent;
        has_early_child |= parent > slot;
        if (stale[slot] || (parent != NONE && stale[parent])) {
            prefetch(objects, world->transforms, slot, count);
            stale[slot] = true;
            compute(world, slot);
            slot = compute_children(world, slot);
        } else {
            slot++;
        }
    }
    for (int32_t slot = 0; slot < count && has_early_child; slot++) {
        if (objects[slot].parent > slot) {
            transform_update(world, object_root(world, object_in_slot(world, slot)).index);
        }
    }
    memset(stale, false, (size_t)count);
    world->has_stale = false;
}

void transform_forget_motion(World *world, int32_t root)
{
    for (int32_t slot = root; slot != NONE; slot = object_walk(world, root, slot)) {
        world->transforms[slot].previous = world->transforms[slot].world.position;
    }
}

void transform_set_position(World *world, ObjectId id, Vec2 position)
{
    assert(object_exists(world, id));
    object_traits(world, id)->position = transform_clamp(position);
    transform_update(world, id.index);
}

void transform_translate(World *world, ObjectId id, Vec2 offset)
{
    transform_set_position(world, id, vec_add(object_traits(world, id)->position, offset));
}

void transform_set_rotation(World *world, ObjectId id, float degrees)
{
    assert(object_exists(world, id));
    object_traits(world, id)->rotation_degrees = float_clamp(degrees, (float)-FIELD_LIMIT, (float)FIELD_LIMIT);
    transform_update(world, id.index);
}

void transform_set_scale(World *world, ObjectId id, Vec2 scale)
{
    assert(object_exists(world, id));
    object_traits(world, id)->scale = clamp_scale(scale);
    transform_update(world, id.index);
}

void transform_set_world_position(World *world, ObjectId id, Vec2 position)
{
    assert(object_exists(world, id));
    int32_t parent = world->objects[id.index].parent;
    if (parent != NONE) {
        const Transform *above = &world->transforms[parent].world;
        Vec2 offset = vec_unrotate(vec_subtract(position, above->position), above->turn);
        position = (Vec2){above->scale.x == 0 ? 0 : offset.x / above->scale.x,
                          above->scale.y == 0 ? 0 : offset.y / above->scale.y};
    }
    transform_set_position(world, id, position);
}

void transform_set_world_rotation(World *world, ObjectId id, float degrees)
{
    assert(object_exists(world, id));
    int32_t parent = world->objects[id.index].parent;
    if (parent != NONE) {
        const Transform *above = &world->transforms[parent].world;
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
    assert(object_exists(world, id));
    if (transform_world(world, id)->scale.x * side >= 0) {
        return;
    }
    Vec2 travel = transform_travel(world, id);
    transform_set_scale(world, id, vec_multiply(object_traits(world, id)->scale, (Vec2){-1, 1}));
    for (int32_t slot = world->links[id.index].first_child; slot != NONE; slot = object_walk(world, id.index, slot)) {
        world->transforms[slot].previous = vec_subtract(world->transforms[slot].world.position, travel);
    }
}
