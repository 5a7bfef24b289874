// Components, which attach behaviour to objects.
// Each type of component has a dense pool, and a step updates one pool at a time. Every `type` argument must have been
// registered with component_register.
#pragma once

#include "world/object.h"

// The first member of every component's state.
typedef struct {
    ObjectId owner;
    Flag enabled; // the component runs only while this is set; code may assign it directly
} Component;

extern const Shape component_shape;

#define FIELD_COMPONENT(Type, member) FIELD_EMBED(Type, member, &component_shape)

// A run of adjacent items in a pool. When the span was made, all of them were enabled and on awake objects.
typedef struct {
    void *items;
    int32_t count;
} ComponentSpan;

// Describes a type of component. Any of the functions may be NULL. Any of them may add and remove components, and
// create and destroy objects.
typedef struct ComponentType {
    PartType part;      // the component's name and settings in JSON
    const Shape *state; // a struct that starts with a Component, and holds no pointers
    UpdatePhase phase;
    // This component is added first, with its defaults, if it is missing. In C++, `requires` is a keyword.
#ifdef __cplusplus
    const struct ComponentType *required;
#else
    const struct ComponentType *requires;
#endif

    bool is_content_only; // the state refers to the settings by name, so they must be a blueprint's

    // Sets up a new component from `settings`. `item` already has its defaults and its owner. If the state embeds the
    // shape of the settings with FIELD_EMBED, that member already holds a copy of them.
    void (*attach)(World *world, void *item, const void *settings);
    // Runs in each step, in the type's phase, once for each span of running components.
    void (*update)(World *world, ComponentSpan span);
    void (*disable)(World *world, void *item); // runs when a rule has disabled the component
    void (*detach)(World *world, void *item);  // runs when it is removed from an object that stays
    // runs when its object is removed, while the other components are still there
    void (*destroy)(World *world, void *item);

    // Runs while content loads, once the object has been read, to fill in the settings that follow from the object's
    // traits. `node` is the JSON of the settings.
    void (*complete)(Loader *loader, const Node *node, const Traits *traits, void *settings);
} ComponentType;

struct ComponentPool {
    const ComponentType *type;
    PoolType pool_type;
    Pool *pool;
    int32_t *item_of_slot; // an entry is valid only if that item's owner agrees, so it never needs clearing
    bool has_gaps;
};

// Makes a type usable from JSON and C, in all content that is loaded with this schema. `type` must last as long as that
// content. Only an internal type may lack a shape of settings. Any other type without settings gives an empty shape.
// The settings and the state may each have up to POOL_LARGEST_ITEM bytes.
void component_register(Schema *schema, const ComponentType *type);

// Returns the pool of a type of component. The pointer is valid for as long as the world.
static inline ComponentPool *component_pool(const World *world, const ComponentType *type)
{
    ComponentPool *components = (ComponentPool *)directory_get(&world->directory, type);
    if (!components) {
        fatal("the component \"%s\" is not registered; pass it to component_register before content is loaded",
              type->part.name);
    }
    return components;
}

// Does the same as component_get, for a loop that has looked up the pool once.
static inline void *component_in(const ComponentPool *components, ObjectId id)
{
    if (id.generation == 0 || id.index < 0 || id.index >= components->pool->capacity) {
        return NULL;
    }
    int32_t index = components->item_of_slot[id.index];
    Component *item = (Component *)pool_at(components->pool, index);
    return index < components->pool->count && object_same(item->owner, id) ? item : NULL;
}

// Returns an object's component of a type, or NULL. The pointer is valid until the end of the step. Any id may be
// passed.
static inline void *component_get(const World *world, ObjectId id, const ComponentType *type)
{
    return component_in(component_pool(world, type), id);
}

// Returns whether a component is enabled, has not been removed, and is on an awake object.
static inline bool component_runs(const World *world, const Component *item)
{
    return item->enabled && world->awake[item->owner.index];
}

// Returns the number of components of a type, including those that were removed in this step.
static inline int32_t component_count(const World *world, const ComponentType *type)
{
    return component_pool(world, type)->pool->count;
}

// Returns the component of an object, or else that of its nearest ancestor that has one, or else NULL. The pointer is
// valid until the end of the step. Any id may be passed.
void *component_above(const World *world, ObjectId id, const ComponentType *type);

// Adds a component to an object, which must exist, and returns the component. Returns NULL if the pool is full. The
// pointer is valid until the end of the step.
// An object has at most one component of a type. If it has one already, that one is returned unchanged. `settings` may
// be NULL for the defaults, unless the type `is_content_only`.
void *component_add(World *world, ObjectId id, const ComponentType *type, const void *settings);

// Calls the type's `detach` and removes the component. Does nothing if the object has no such component. Any id may be
// passed.
void component_remove(World *world, ObjectId id, const ComponentType *type);

// Destroys every object that has a component of this type.
void component_destroy_owners(World *world, const ComponentType *type);

// Writes the types of an object's components to `types`, and returns their number. Any id may be passed.
int32_t component_list(const World *world, ObjectId id, const ComponentType *types[SCHEMA_CAPACITY]);

// Updates every running component of a phase. A component that is added to a pool during that pool's update first runs
// in the next step.
void components_run(World *world, UpdatePhase phase);

// The rest is for the world's own use.

// Sets up everything but the `pool` member, for a game with this limit of objects.
void components_create(ComponentPool *components, Arena *arena, const ComponentType *type, int32_t objects);

// Calls `destroy` on each component of an object, and then removes them all.
void components_destroy(World *world, ObjectId id);

// Closes the gaps that removed components have left. Items move, so pointers to them become invalid.
void components_compact(World *world);

// Derives each pool's `item_of_slot` from state.
void components_rebuild(World *world);
