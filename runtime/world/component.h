// Components: behaviour that is attached to objects. Each type has a dense pool, and is stepped a pool at a time.
#pragma once

#include "world/object.h"

// The first member of every component's state.
typedef struct {
    ObjectId owner;
    Flag enabled; // may simply be assigned
} Component;

extern const Shape component_shape;

#define FIELD_COMPONENT(Type, member) FIELD_EMBED(Type, member, &component_shape)

// Neighbours in a pool that were all enabled, and on awake objects, when the span was made.
typedef struct {
    void *items;
    int32_t count;
} ComponentSpan;

// Any of the functions may be NULL, and any may add and remove components or make and destroy objects.
typedef struct ComponentType {
    PartType part;      // its name in JSON, and the settings that JSON gives it
    const Shape *state; // a struct that starts with a Component, and holds no pointers
    UpdatePhase phase;
    const struct ComponentType *requires; // is added first, with its defaults, where it is missing
    bool is_content_only;                 // its state names its settings, so they must be a blueprint's

    // `item` has its defaults and its owner. This copies what it needs from `settings`.
    void (*attach)(World *world, void *item, const void *settings);
    void (*update)(World *world, ComponentSpan span);
    void (*disable)(World *world, void *item); // a rule has switched it off
    void (*detach)(World *world, void *item);  // it is being removed from an object that lives on
    void (*destroy)(World *world, void *item); // its object is going; the other components are still there
} ComponentType;

struct ComponentPool {
    const ComponentType *type;
    PoolType pool_type;
    Pool *pool;
    int32_t *item_of_slot; // true only if that item's owner agrees, so it never needs clearing
    bool has_gaps;
};

// Makes a type usable from JSON and C, in all content that is loaded with this schema. Only an internal type may
// lack a shape of settings; another gives an empty one.
void component_register(Schema *schema, const ComponentType *type);

// `type` must be registered.
static inline ComponentPool *component_pool(const World *world, const ComponentType *type)
{
    ComponentPool *components = directory_get(&world->directory, type);
    assert(components && "the component is not registered: see component_register");
    return components;
}

// For loops, which look the pool up once.
static inline void *component_in(const ComponentPool *components, ObjectId id)
{
    if (id.generation == 0 || id.index < 0 || id.index >= components->pool->capacity) {
        return NULL;
    }
    int32_t index = components->item_of_slot[id.index];
    Component *item = pool_at(components->pool, index);
    return index < components->pool->count && object_same(item->owner, id) ? item : NULL;
}

// Takes any id. The pointer is good until the end of the step.
static inline void *component_get(const World *world, ObjectId id, const ComponentType *type)
{
    return component_in(component_pool(world, type), id);
}

// Whether an item of a pool is enabled, not removed, and on an awake object.
static inline bool component_runs(const World *world, const Component *item)
{
    return item->enabled && world->awake[item->owner.index];
}

// How many of a type there are, counting any that were removed in this step.
static inline int32_t component_count(const World *world, const ComponentType *type)
{
    return component_pool(world, type)->pool->count;
}

// The component on an object or its nearest ancestor that has one, or NULL. Takes any id.
void *component_above(const World *world, ObjectId id, const ComponentType *type);

// `settings` may be NULL for the defaults, unless the type `is_content_only`. An object has at most one component of a
// type: if it has this one already, that is returned as it is. Gives NULL if the pool is full.
void *component_add(World *world, ObjectId id, const ComponentType *type, const void *settings);

// Does nothing if the object has no such component.
void component_remove(World *world, ObjectId id, const ComponentType *type);

// Writes the types of an object's components to `types`, and gives their number.
int32_t component_list(const World *world, ObjectId id, const ComponentType *types[SCHEMA_CAPACITY]);

// Updates every running component of a phase. Those added meanwhile wait for the next time.
void components_run(World *world, UpdatePhase phase);

// For the world's own use.

void components_create(ComponentPool *components, Arena *arena, const ComponentType *type, int32_t objects);
void components_destroy(World *world, ObjectId id);
void components_compact(World *world);
void components_rebuild(World *world);
