// Keeps the pool of objects and the links of their tree, and removes destroyed objects at the end of a step.
#include "world/object.h"

#include "world/blueprint.h"
#include "world/component.h"
#include "world/tags.h"
#include "world/transform.h"
#include "world/work.h"

#include <string.h>

enum { LAST_GENERATION = 1000000000 };

static const Field id_fields[] = {
    FIELD_INT(ObjectId, index, "index", .max = 1000000, .help = "The object's index in the pool of objects."),
    FIELD_INT(ObjectId, generation, "generation", .max = LAST_GENERATION,
              .help = "The number that tells this object from earlier objects with the same index."),
};

const Shape object_id_shape = {SHAPE(ObjectId, id_fields)};

static void inherit_from_blueprint(const Content *content, const void *value, void *defaults)
{
    int32_t blueprint = ((const Object *)value)->blueprint;
    if (blueprint != NONE) {
        ((Object *)defaults)->traits = blueprint_get(content, blueprint)->traits;
    }
}

static const Field object_fields[] = {
    FIELD_NAME(Object, blueprint, "from", .table = &blueprint_table,
               .help = "The entry in the content from which the object was created."),
    FIELD_INT(Object, generation, "generation", .initial = 1, .min = 1, .max = LAST_GENERATION,
              .help = "The number of objects that have had this index, including this one."),
    FIELD_FLAG(Object, vacant, "vacant", .help = "Whether no object has this index at the moment."),
    FIELD_INT(Object, parent, "parent", .initial = NONE, .min = NONE, .max = 1000000,
              .help = "The index of the object's parent, or -1 if it has none."),
    FIELD_INT(Object, born, "born", .max = WORLD_LAST_STEP, .help = "The step in which the object was created."),
    FIELD_EMBED(Object, traits, &traits_shape),
    FIELD_DERIVED(Object, unused),
};

_Static_assert(sizeof(Object) % POOL_ALIGNMENT == 0, "adjust the length of `unused`");

static const Shape object_shape = {SHAPE(Object, object_fields), .inherit = inherit_from_blueprint};

static const char *verify_object(const World *world, const void *item)
{
    const Object *object = item;
    bool orphan = object->parent != NONE && (object->vacant || object->parent >= world->object_pool->count ||
                                             world->objects[object->parent].vacant);
    return orphan ? "this object's parent does not exist" : NULL;
}

const PoolType object_pool = {.name = "objects", .shape = &object_shape, .per_object = 1, .verify = verify_object};

// Siblings are kept in order of slot, so that their order can be rebuilt from state.
static void link_to_parent(World *world, int32_t slot)
{
    int32_t parent = world->objects[slot].parent;
    if (parent == NONE) {
        return;
    }
    TreeLinks *links = world->links;
    int32_t previous = NONE;
    int32_t *link = &links[parent].first_child;
    while (*link > slot) {
        previous = *link;
        link = &links[previous].next_sibling;
        world_add_work(world, 1);
    }
    links[slot].previous_sibling = previous;
    links[slot].next_sibling = *link;
    if (*link != NONE) {
        links[*link].previous_sibling = slot;
    }
    *link = slot;
}

static void unlink_from_parent(World *world, int32_t slot)
{
    TreeLinks *links = world->links;
    TreeLinks *own = &links[slot];
    if (own->previous_sibling != NONE) {
        links[own->previous_sibling].next_sibling = own->next_sibling;
    } else if (world->objects[slot].parent != NONE) {
        links[world->objects[slot].parent].first_child = own->next_sibling;
    }
    if (own->next_sibling != NONE) {
        links[own->next_sibling].previous_sibling = own->previous_sibling;
    }
    own->next_sibling = own->previous_sibling = NONE;
}

static void queue_for_removal(World *world, int32_t slot)
{
    TreeLinks *own = &world->links[slot];
    own->is_destroyed = true;
    own->previous_destroyed = world->last_destroyed;
    own->next_destroyed = NONE;
    if (world->last_destroyed != NONE) {
        world->links[world->last_destroyed].next_destroyed = slot;
    }
    world->last_destroyed = slot;
}

static void leave_queue(World *world, int32_t slot)
{
    const TreeLinks *own = &world->links[slot];
    if (own->previous_destroyed != NONE) {
        world->links[own->previous_destroyed].next_destroyed = own->next_destroyed;
    }
    if (own->next_destroyed != NONE) {
        world->links[own->next_destroyed].previous_destroyed = own->previous_destroyed;
    } else {
        world->last_destroyed = own->previous_destroyed;
    }
}

// Passes inactivity and pending destruction from parents to children. Returns the number of objects in the subtree.
static int32_t propagate_flags(World *world, int32_t root)
{
    int32_t count = 0;
    for (int32_t slot = root; slot != NONE; slot = object_walk(world, root, slot), count++) {
        TreeLinks *own = &world->links[slot];
        int32_t parent = world->objects[slot].parent;
        if (parent != NONE && world->links[parent].is_destroyed && !own->is_destroyed) {
            queue_for_removal(world, slot);
        }
        world->awake[slot] =
            world->objects[slot].traits.active && !own->is_destroyed && (parent == NONE || world->awake[parent]);
    }
    world_add_work(world, 2 * (int64_t)count);
    return count;
}

// Updates a subtree after its root has got a new parent. Returns the number of objects in the subtree.
static int32_t update_subtree(World *world, int32_t root)
{
    transform_update(world, root);
    transform_forget_motion(world, root);
    return propagate_flags(world, root);
}

static void reset_derived(World *world, int32_t slot)
{
    world->transforms[slot] = (WorldTransform){.world = {.turn = {1, 0}}};
    world->links[slot] = (TreeLinks){.first_child = NONE, .next_sibling = NONE, .previous_sibling = NONE};
    world->awake[slot] = false;
}

ObjectId object_create(World *world, const Traits *traits, ObjectId parent)
{
    Pool *pool = world->object_pool;
    int32_t slot = world->lowest_vacant_slot;
    while (slot < pool->count && !world->objects[slot].vacant) {
        slot++;
    }
    world->lowest_vacant_slot = slot;
    if (slot == pool->count && !world_has_room(world, pool, 1)) {
        return NO_OBJECT;
    }
    Object *object = &world->objects[slot];
    *object = (Object){
        .generation = slot == pool->count ? 1 : object->generation % LAST_GENERATION + 1,
        .parent = object_exists(world, parent) ? parent.index : NONE,
        .blueprint = NONE,
        .born = world->state->step,
    };
    pool->count += slot == pool->count;
    if (traits) {
        object->traits = *traits;
    } else {
        shape_defaults(&traits_shape, &object->traits);
    }
    reset_derived(world, slot);
    link_to_parent(world, slot);
    update_subtree(world, slot);
    tags_index_object(world, slot);
    world_add_work(world, COST_OF_OBJECT);
    return object_in_slot(world, slot);
}

const char *object_name(const World *world, ObjectId id)
{
    assert(object_exists(world, id));
    const Object *object = &world->objects[id.index];
    return object->traits.name != NONE ? content_id(world->content, &name_table, object->traits.name)
                                       : content_id(world->content, &blueprint_table, object->blueprint);
}

ObjectId object_named(const World *world, const char *name)
{
    int32_t wanted = content_find(world->content, &name_table, name);
    for (int32_t slot = 0; wanted != NONE && slot < world->object_pool->count; slot++) {
        if (world->objects[slot].traits.name == wanted && !object_destroyed(world, object_in_slot(world, slot))) {
            return object_in_slot(world, slot);
        }
    }
    return NO_OBJECT;
}

bool object_set_parent(World *world, ObjectId id, ObjectId parent)
{
    assert(object_exists(world, id));
    int32_t parent_slot = object_exists(world, parent) ? parent.index : NONE;
    if (parent_slot != NONE && object_is_within(world, parent, id)) {
        return false;
    }
    unlink_from_parent(world, id.index);
    world->objects[id.index].parent = parent_slot;
    link_to_parent(world, id.index);
    update_subtree(world, id.index);
    return true;
}

void object_set_active(World *world, ObjectId id, bool active)
{
    assert(object_exists(world, id));
    object_traits(world, id)->active = active;
    propagate_flags(world, id.index);
}

void object_destroy(World *world, ObjectId id)
{
    if (!object_destroyed(world, id)) {
        queue_for_removal(world, id.index);
        propagate_flags(world, id.index);
    }
}

void object_destroy_all(World *world)
{
    for (int32_t slot = 0; slot < world->object_pool->count; slot++) {
        object_destroy(world, object_in_slot(world, slot));
    }
}

static void vacate(World *world, int32_t slot)
{
    // A `destroy` function may have given the object new children. They are in the queue already, and are removed in
    // their turn.
    while (world->links[slot].first_child != NONE) {
        object_set_parent(world, object_in_slot(world, world->links[slot].first_child), NO_OBJECT);
    }
    unlink_from_parent(world, slot);
    Object *object = &world->objects[slot];
    int32_t generation = object->generation;
    shape_defaults(&object_shape, object);
    object->generation = generation;
    object->vacant = true;
    tags_index_object(world, slot);
    reset_derived(world, slot);
    world->lowest_vacant_slot = slot < world->lowest_vacant_slot ? slot : world->lowest_vacant_slot;
}

// Each round removes a leaf under the last object in the queue. The `destroy` functions may add to the queue.
void objects_reap(World *world)
{
    while (world->last_destroyed != NONE) {
        int32_t leaf = world->last_destroyed;
        while (world->links[leaf].first_child != NONE) {
            leaf = world->links[leaf].first_child;
            world_add_work(world, 1);
        }
        leave_queue(world, leaf);
        components_destroy(world, object_in_slot(world, leaf));
        vacate(world, leaf);
    }
}

bool objects_rebuild(World *world)
{
    int32_t count = world->object_pool->count;
    world->lowest_vacant_slot = 0;
    world->last_destroyed = NONE;
    for (int32_t slot = 0; slot < count; slot++) {
        reset_derived(world, slot);
    }
    for (int32_t slot = 0; slot < count; slot++) {
        link_to_parent(world, slot);
    }
    // An object in a cycle of parents cannot be reached from any root.
    int32_t reached = 0;
    for (int32_t slot = 0; slot < count; slot++) {
        if (world->objects[slot].vacant) {
            reached++;
        } else if (world->objects[slot].parent == NONE) {
            reached += update_subtree(world, slot);
        }
    }
    return reached == count;
}
