// Creates and destroys objects, and arranges them in a tree.
//
// A function that takes an id needs that object to exist, unless its comment says that any id may be passed.
#pragma once

#include "world/world.h"

#define NO_OBJECT ((ObjectId){0, 0})

// Returns whether two ids are equal. Any ids may be passed.
static inline bool object_same(ObjectId a, ObjectId b)
{
    return a.index == b.index && a.generation == b.generation;
}

// Returns whether an object exists. A destroyed object still exists until the end of the step. Any id may be passed.
static inline bool object_exists(const World *world, ObjectId id)
{
    return id.index >= 0 && id.index < world->object_pool->count &&
           world->objects[id.index].generation == id.generation && !world->objects[id.index].vacant;
}

// Returns whether an object is gone, or will be gone at the end of the step. Any id may be passed.
static inline bool object_destroyed(const World *world, ObjectId id)
{
    return !object_exists(world, id) || world->links[id.index].is_destroyed;
}

// Returns the object in a slot, or NO_OBJECT if the slot is NONE or vacant. `slot` must be below the object pool's
// count.
static inline ObjectId object_in_slot(const World *world, int32_t slot)
{
    return slot == NONE || world->objects[slot].vacant ? NO_OBJECT : (ObjectId){slot, world->objects[slot].generation};
}

// Returns an object's traits. The pointer is valid for as long as the object exists.
static inline Traits *object_traits(const World *world, ObjectId id)
{
    return &world->objects[id.index].traits;
}

// Returns an object's parent, or NO_OBJECT.
static inline ObjectId object_parent(const World *world, ObjectId id)
{
    return object_in_slot(world, world->objects[id.index].parent);
}

// Returns an object's furthest ancestor, or the object itself if it has no parent.
static inline ObjectId object_root(const World *world, ObjectId id)
{
    int32_t slot = id.index;
    while (world->objects[slot].parent != NONE) {
        slot = world->objects[slot].parent;
        world_add_work(world, 1);
    }
    return object_in_slot(world, slot);
}

// Returns the number of an object's ancestors.
static inline int32_t object_depth(const World *world, ObjectId id)
{
    int32_t depth = 0;
    for (int32_t slot = world->objects[id.index].parent; slot != NONE; slot = world->objects[slot].parent) {
        depth++;
    }
    world_add_work(world, depth);
    return depth;
}

// Returns whether an object is `ancestor` or one of its descendants. Any id may be passed as `ancestor`.
static inline bool object_is_within(const World *world, ObjectId id, ObjectId ancestor)
{
    int32_t slot = id.index;
    while (slot != NONE && slot != ancestor.index) {
        slot = world->objects[slot].parent;
        world_add_work(world, 1);
    }
    return slot != NONE && object_exists(world, ancestor);
}

// Returns the child with the highest slot, or NO_OBJECT if the object has no children.
static inline ObjectId object_first_child(const World *world, ObjectId id)
{
    return object_in_slot(world, world->links[id.index].first_child);
}

// Returns the sibling with the next lower slot, or NO_OBJECT after the last sibling.
static inline ObjectId object_next_sibling(const World *world, ObjectId id)
{
    return object_in_slot(world, world->links[id.index].next_sibling);
}

// Creates an object without components, and returns its id. Returns NO_OBJECT if the pool is full. `traits` is copied,
// and may be NULL for the defaults. If `parent` does not exist, the new object has no parent.
ObjectId object_create(World *world, const Traits *traits, ObjectId parent);

// Returns an object's name, or else the path of its blueprint, or else "". The text lasts as long as the content.
const char *object_name(const World *world, ObjectId id);

// Returns the first object with this name that has not been destroyed, or NO_OBJECT.
ObjectId object_named(const World *world, const char *name);

// Gives an object a new parent, or no parent if `parent` does not exist. The object keeps its local transform. Returns
// false, and changes nothing, if the object would become its own ancestor.
bool object_set_parent(World *world, ObjectId id, ObjectId parent);

// Activates or deactivates an object. The components of an inactive object and of its descendants do not run.
void object_set_active(World *world, ObjectId id, bool active);

// Destroys an object and its descendants. They stop running now, and are removed at the end of the step, children
// before parents. Any id may be passed.
void object_destroy(World *world, ObjectId id);

// Calls object_destroy on every object.
void object_destroy_all(World *world);

// Returns the slot that follows `slot` in a walk of the subtree at `root`, or NONE at the end. The walk starts at
// `root`, and visits parents before their children.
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

// The rest is for the world's own use.

extern const PoolType object_pool;

// Removes the objects that have been destroyed, with their components.
void objects_reap(World *world);

// Derives the tree's links and the world transforms from state. Returns false if an object is its own ancestor.
bool objects_rebuild(World *world);
