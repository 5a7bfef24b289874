// Computes world transforms from local ones, either for one subtree or for all edited objects in one pass.
#include "world/transform.h"

#include "base/trig.h"
#include "world/work.h"

#include <string.h>

enum { BLOCK = 128 };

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
}

void transform_update(World *world, int32_t root)
{
    for (int32_t slot = root; slot != NONE; slot = object_walk(world, root, slot)) {
        compute(world, slot);
        world_add_work(world, COST_OF_TRANSFORM);
    }
}

// A Vec2 as a vector of the processor, so that one instruction works on both axes.
typedef float Pair __attribute__((vector_size(8)));

// These tests read floats as integers. A branch on a comparison of floats is several times slower.
static inline uint64_t bits_of(Vec2 v)
{
    uint64_t bits;
    memcpy(&bits, &v, sizeof bits);
    return bits;
}

static inline bool is_zero(float number)
{
    uint32_t bits;
    memcpy(&bits, &number, sizeof bits);
    return bits << 1 == 0;
}

// Returns whether both axes are below 2 to the power of 28. Rotating one such point and adding another cannot reach
// FIELD_LIMIT.
static inline bool is_modest(Vec2 point)
{
    const uint64_t signs = bits_of((Vec2){-0.0F, -0.0F});
    return (((bits_of(point) & ~signs) + (signs - bits_of((Vec2){0x1p28F, 0x1p28F}))) & signs) == 0;
}

// The arrays that transform_update_stale works on.
typedef struct {
    const Object *objects;
    WorldTransform *transforms;
    bool *stale;
    int32_t count, step;
} Tree;

// Computes the unrotated children in the slots right after an unscaled parent, which is how a blueprint creates most
// children. The results equal those of `compute`, with less work. Returns the slot after those children.
LANES_INLINE int32_t compute_children(Tree tree, int32_t parent)
{
    const Transform above = tree.transforms[parent].world;
    int32_t slot = parent + 1;
    if (bits_of(above.scale) != bits_of((Vec2){1, 1}) || !is_modest(above.position)) {
        return slot;
    }
    const Pair origin = {above.position.x, above.position.y};
    const Pair x_axis = {above.turn.x, above.turn.y};
    const Pair y_axis = {-above.turn.y, above.turn.x};
    for (; slot < tree.count && tree.objects[slot].parent == parent; slot++) {
        const Traits *local = &tree.objects[slot].traits;
        if (!is_zero(local->rotation_degrees) || !is_modest(local->position)) {
            break;
        }
        Pair position = origin + (local->position.x * x_axis + local->position.y * y_axis);
        Transform *own = begin_move(&tree.transforms[slot], tree.step);
        memcpy(&own->position, &position, sizeof position);
        own->rotation_degrees = above.rotation_degrees;
        own->scale = local->scale;
        own->turn = above.turn;
        tree.stale[slot] = true;
    }
    return slot;
}

// Computes the objects from `slot` up to `end` that are not roots, if they or their parents are stale. It may
// go on past `end`. Returns the slot that comes next.
static int32_t compute_others(World *world, Tree tree, int32_t slot, int32_t end, bool *has_early_child)
{
    while (slot < end) {
        int32_t parent = tree.objects[slot].parent;
        *has_early_child |= parent > slot;
        if (parent != NONE && (tree.stale[slot] || tree.stale[parent])) {
            tree.stale[slot] = true;
            compute(world, slot);
            slot = compute_children(tree, slot);
        } else {
            slot++;
        }
    }
    return slot;
}

// Computes a block of slots. It lists the stale roots first, so that their sines are found together. Returns the slot
// that comes next.
static int32_t compute_block(World *world, const Tree tree, int32_t slot, bool *has_early_child)
{
    const int32_t end = slot + BLOCK < tree.count ? slot + BLOCK : tree.count;
    int32_t roots[BLOCK];
    float degrees[BLOCK];
    Vec2 turns[BLOCK];
    int32_t count = 0;

    for (int32_t i = slot; i < end; i++) {
        if (tree.objects[i].parent == NONE && tree.stale[i]) {
            roots[count] = i;
            degrees[count++] = tree.objects[i].traits.rotation_degrees;
        }
    }
    trig_directions(world->lanes, degrees, count, turns);
    for (int32_t i = 0; i < count; i++) {
        if (slot < roots[i]) {
            compute_others(world, tree, slot, roots[i], has_early_child);
        }
        const Traits *local = &tree.objects[roots[i]].traits;
        Transform *own = begin_move(&tree.transforms[roots[i]], tree.step);
        own->position = local->position;
        own->scale = local->scale;
        if (local->rotation_degrees != own->rotation_degrees) {
            own->rotation_degrees = local->rotation_degrees;
            own->turn = turns[i];
        }
        slot = compute_children(tree, roots[i]);
    }
    return compute_others(world, tree, slot, end, has_early_child);
}

// Updates each tree in which a child's slot comes before its parent's. No slot is stale on entry or on return.
static void update_trees_out_of_order(World *world)
{
    const int32_t count = world->object_pool->count;
    bool *is_done = world->stale;
    for (int32_t slot = 0; slot < count; slot++) {
        int32_t root =
            world->objects[slot].parent > slot ? object_root(world, object_in_slot(world, slot)).index : NONE;
        if (root != NONE && !is_done[root]) {
            is_done[root] = true;
            transform_update(world, root);
        }
    }
    memset(is_done, false, (uint32_t)count);
}

// A parent is nearly always in an earlier slot than its children, so one pass in slot order is usually enough.
void transform_update_stale(World *world)
{
    const Tree tree = {world->objects, world->transforms, world->stale, world->object_pool->count, world->state->step};
    bool has_early_child = false;
    for (int32_t slot = 0; slot < tree.count;) {
        slot = compute_block(world, tree, slot, &has_early_child);
    }
    memset(tree.stale, false, (uint32_t)tree.count);
    world->has_stale = false;
    if (has_early_child) {
        update_trees_out_of_order(world);
    }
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
