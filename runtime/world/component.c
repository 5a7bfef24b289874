// Adds, removes and updates components.
// Removing a component leaves a gap, which is an item with no owner. Gaps are closed at the end of the step, so items
// never move while other code may hold a pointer to them.
#include "world/component.h"

#include "world/transform.h"
#include "world/work.h"

#include <assert.h>
#include <string.h>

static const Field component_fields[] = {
    FIELD_OBJECT(Component, owner, "owner", .required = true, .help = "The object that has the component."),
    FIELD_FLAG(Component, enabled, "enabled", .initial = true, .help = "Whether the component is switched on."),
};

const Shape component_shape = {SHAPE(Component, component_fields)};

static bool starts_with_component(const Shape *state)
{
    for (const Field *field = state->fields; field < state->fields + state->count; field++) {
        if (field->offset == 0 && field->shape && starts_with_component(field->shape)) {
            return true;
        }
    }
    return state == &component_shape;
}

void component_register(Schema *schema, const ComponentType *type)
{
    const PartType *part = &type->part;
    if (!part->name || !type->state || (!part->settings && !part->internal)) {
        fatal("a ComponentType needs a `part.name`, a `part.settings` and a `state`");
    }
    if (!starts_with_component(type->state)) {
        fatal("the state of the component \"%s\" must start with a Component, declared with FIELD_COMPONENT",
              part->name);
    }
    if (type->state->size > POOL_LARGEST_ITEM || (part->settings && part->settings->size > POOL_LARGEST_ITEM)) {
        fatal("the settings or the state of the component \"%s\" are over %d bytes", part->name, POOL_LARGEST_ITEM);
    }
    schema_add_part(schema, &type->part);
}

static const char *verify_component(const World *world, const void *item)
{
    return object_exists(world, ((const Component *)item)->owner) ? NULL : "this component's owner does not exist";
}

void components_create(ComponentPool *components, Arena *arena, const ComponentType *type, int32_t objects)
{
    components->type = type;
    components->pool_type = (PoolType){
        .name = arena_format(arena, "%s components", type->part.name),
        .shape = type->state,
        .per_object = 1,
        .verify = verify_component,
    };
    components->item_of_slot = ARENA_NEW(arena, int32_t, objects);
}

void *component_above(const World *world, ObjectId id, const ComponentType *type)
{
    const ComponentPool *components = component_pool(world, type);
    void *item = component_in(components, id);
    while (!item && object_exists(world, id)) {
        id = object_parent(world, id);
        item = component_in(components, id);
        world_add_work(world, 2);
    }
    return item;
}

void *component_add(World *world, ObjectId id, const ComponentType *type, const void *settings)
{
    assert(object_exists(world, id));
    assert(settings || !type->is_content_only);
    ComponentPool *components = component_pool(world, type);
    Component *item = component_in(components, id);
    if (item || (type->requires && !component_add(world, id, type->requires, NULL)) ||
        !world_has_room(world, components->pool, 1)) {
        return item;
    }
    components->item_of_slot[id.index] = components->pool->count;
    item = pool_at(components->pool, components->pool->count++);
    shape_defaults(type->state, item);
    item->owner = id;
    world_add_work(world, COST_OF_COMPONENT);

    PoolItem defaults;
    if (!settings && type->part.settings) {
        shape_defaults(type->part.settings, &defaults);
        settings = &defaults;
    }
    for (const Field *field = type->state->fields; field < type->state->fields + type->state->count; field++) {
        if (settings && field->kind == FIELD_KIND_EMBED && field->shape == type->part.settings) {
            memcpy((unsigned char *)item + field->offset, settings, field->size);
        }
    }
    if (type->attach) {
        type->attach(world, item, settings);
    }
    return item;
}

static void leave_gap(ComponentPool *components, Component *item)
{
    *item = (Component){0};
    components->has_gaps = true;
}

void component_remove(World *world, ObjectId id, const ComponentType *type)
{
    ComponentPool *components = component_pool(world, type);
    Component *item = component_in(components, id);
    if (item) {
        // The component cannot be found from here on, so `detach` cannot remove it again.
        components->item_of_slot[id.index] = components->pool->capacity;
        if (type->detach) {
            type->detach(world, item);
        }
        leave_gap(components, item);
    }
}

void component_destroy_owners(World *world, const ComponentType *type)
{
    const Pool *pool = component_pool(world, type)->pool;
    for (int32_t i = 0; i < pool->count; i++) {
        object_destroy(world, ((const Component *)pool_at(pool, i))->owner);
    }
}

int32_t component_list(const World *world, ObjectId id, const ComponentType *types[SCHEMA_CAPACITY])
{
    int32_t count = 0;
    for (int32_t i = 0; i < world->component_type_count; i++) {
        if (component_in(&world->components[i], id)) {
            types[count++] = world->components[i].type;
        }
    }
    return count;
}

// Returns the index of the first item from `start` that does not run, or `count` if all of them run.
static int32_t end_of_span(const World *world, const Pool *pool, int32_t start, int32_t count)
{
    const bool *awake = world->awake;
    const unsigned char *item = pool_at(pool, start);
    for (; start < count; start++, item += pool->item_size) {
        const Component *component = (const Component *)item;
        if (!component->enabled || !awake[component->owner.index]) {
            break;
        }
    }
    return start;
}

static void run_pool(World *world, const ComponentPool *components)
{
    const Pool *pool = components->pool;
    for (int32_t start = 0, count = pool->count; start < count; start++) {
        int32_t end = end_of_span(world, pool, start, count);
        if (end > start) {
            components->type->update(world, (ComponentSpan){pool_at(pool, start), end - start});
            start = end - 1;
        }
    }
}

void components_run(World *world, UpdatePhase phase)
{
    assert(phase < PHASE_COUNT);
    for (uint64_t types = world->phases[phase]; types != 0; types &= types - 1) {
        const ComponentPool *components = &world->components[__builtin_ctzll(types)];
        if (components->pool->count > 0) {
            run_pool(world, components);
        }
    }
    if (world->has_stale) {
        transform_update_stale(world);
    }
}

void components_destroy(World *world, ObjectId id)
{
    for (int32_t i = 0; i < world->component_type_count; i++) {
        const ComponentPool *components = &world->components[i];
        Component *item = components->type->destroy ? component_in(components, id) : NULL;
        if (item) {
            components->type->destroy(world, item);
        }
    }
    for (int32_t i = 0; i < world->component_type_count; i++) {
        Component *item = component_in(&world->components[i], id);
        if (item) {
            leave_gap(&world->components[i], item);
        }
    }
}

// The items keep their order. The order decides which component draws which random number, so it is part of the rules.
static void close_gaps(ComponentPool *components)
{
    Pool *pool = components->pool;
    int32_t kept = 0;
    for (int32_t i = 0; i < pool->count; i++) {
        const Component *item = pool_at(pool, i);
        if (item->owner.generation != 0) {
            components->item_of_slot[item->owner.index] = kept;
            if (kept != i) {
                memcpy(pool_at(pool, kept), item, pool->item_size);
            }
            kept++;
        }
    }
    pool->count = kept;
    components->has_gaps = false;
}

void components_compact(World *world)
{
    for (int32_t i = 0; i < world->component_type_count; i++) {
        if (world->components[i].has_gaps) {
            close_gaps(&world->components[i]);
        }
    }
}

void components_rebuild(World *world)
{
    for (int32_t i = 0; i < world->component_type_count; i++) {
        close_gaps(&world->components[i]);
    }
}
