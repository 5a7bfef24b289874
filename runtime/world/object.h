// Making, arranging and destroying objects.
//
// A function that takes an id needs that object to exist, unless it says otherwise.
#pragma once

#include "world/world.h"

#define NO_OBJECT ((ObjectId){0, 0})

static inline bool object_same(ObjectId a, ObjectId b)
{
    return a.index == b.index && a.generation == b.generation;
}

// Takes any id. A destroyed object still exists until the end of the step.
static inline bool object_exists(const World *world, ObjectId id)
{
    return id.index >= 0 && id.index < world->object_pool->count &&
           world->objects[id.index].generation == id.generation && !world->objects[id.index].vacant;
}

// Takes any id. Whether the object is gone, or will be at the end of the step.
static inline bool object_destroyed(const World *world, ObjectId id)
{
    return !object_exists(world, id) || world->links[id.index].doomed;
}

// The object in a slot; NO_OBJECT for NONE or a vacant one.
static inline ObjectId object_in_slot(const World *world, int32_t slot)
{
    return slot == NONE || world->objects[slot].vacant ? NO_OBJECT : (ObjectId){slot, world->objects[slot].generation};
}

static inline Traits *object_traits(const World *world, ObjectId id)
{
    return &world->objects[id.index].traits;
}

static inline ObjectId object_parent(const World *world, ObjectId id)
{
    return object_in_slot(world, world->objects[id.index].parent);
}

// Its furthest ancestor, or itself.
static inline ObjectId object_root(const World *world, ObjectId id)
{
    int32_t slot = id.index;
    while (world->objects[slot].parent != NONE) {
        slot = world->objects[slot].parent;
    }
    return object_in_slot(world, slot);
}

// Whether an object is `ancestor`, or lies under it. `ancestor` may be any id.
static inline bool object_is_within(const World *world, ObjectId id, ObjectId ancestor)
{
    int32_t slot = id.index;
    while (slot != NONE && slot != ancestor.index) {
        slot = world->objects[slot].parent;
    }
    return slot != NONE && object_exists(world, ancestor);
}

static inline ObjectId object_first_child(const World *world, ObjectId id)
{
    return object_in_slot(world, world->links[id.index].first_child);
}

static inline ObjectId object_next_sibling(const World *world, ObjectId id)
{
    return object_in_slot(world, world->links[id.index].next_sibling);
}

// A new object without components, under `parent` unless that is NO_OBJECT. `traits` may be NULL for the defaults.
// Gives NO_OBJECT if the pool is full.
ObjectId object_create(World *world, const Traits *traits, ObjectId parent);

// Its own name, or else its place in the content.
const char *object_name(const World *world, ObjectId id);

// The first object with this name, or NO_OBJECT.
ObjectId object_named(const World *world, const char *name);

// Moves an object under another, or to the top for NO_OBJECT. Its local transform stays. Gives false, and changes
// nothing, if it would become its own ancestor.
bool object_set_parent(World *world, ObjectId id, ObjectId parent);

// The components of an inactive object and of everything under it don't run.
void object_set_active(World *world, ObjectId id, bool active);

// Takes any id. The object and all under it stop running now, and go at the end of the step, leaves first.
void object_destroy(World *world, ObjectId id);
void object_destroy_all(World *world);

// The slot after `slot` in a walk of the subtree at `root` that visits parents first, or NONE.
static inline int32_t object_walk(const World *world, int32_t root, int32_t slot)
{
    if (world->links[slot].first_child != NONE) {
        return world->links[slot].first_child;
    }
    while (slot != root && world->links[slot].next_sibling == NONE) {
        slot = world->objects[slot].parent;
    }
    return slot == root ? NONE : world->links[slot].next_sibling;
}

// For the world's own use.

extern const PoolType object_pool;

void objects_reap(World *world);
bool objects_rebuild(World *world);
