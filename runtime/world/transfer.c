// Copies pools from one world to another with edited content, and applies each blueprint's edits to its live objects.
#include "world/transfer.h"

#include "content/translate.h"
#include "world/blueprint.h"
#include "world/transform.h"

#include <string.h>

static void transfer_pool(const World *from, const Pool *source, const World *to, Pool *pool)
{
    pool->count = 0;
    for (int32_t i = 0; i < source->count && pool->count < pool->capacity; i++) {
        PoolItem item;
        pool_read(source, i, &item);
        if (translate_struct(from->content, to->content, pool->type->shape, &item)) {
            pool_write(pool, pool->count++, &item);
        }
    }
}

bool transfer_pools(const World *from, World *to)
{
    for (int32_t p = 0; p < from->pool_count; p++) {
        if (from->pools[p].type->shape) {
            transfer_pool(from, &from->pools[p], to, &to->pools[p]);
        }
    }
    for (int32_t slot = 0; slot < to->object_pool->count; slot++) {
        Object *object = &to->objects[slot];
        if (object->blueprint != NONE) {
            Traits before = blueprint_get(from->content, from->objects[slot].blueprint)->traits;
            translate_struct(from->content, to->content, &traits_shape, &before);
            translate_edit(&traits_shape, &object->traits, &before,
                           &blueprint_get(to->content, object->blueprint)->traits);
        }
    }
    return to->object_pool->count == from->object_pool->count;
}

// A probe is an object freshly spawned from a blueprint. It shows what state a component's settings turn into.
typedef struct {
    World *world;
    int32_t blueprint;
    ObjectId id;
} Probe;

static void probe_with(Probe *probe, int32_t index)
{
    if (probe->blueprint != index) {
        const Blueprint *blueprint = blueprint_get(probe->world->content, index);
        object_destroy_all(probe->world);
        world_end_step(probe->world);
        probe->world->state->combat = random_stream(0, "probe");
        probe->blueprint = index;
        probe->id = blueprint_spawn(probe->world, blueprint, NO_OBJECT, blueprint->traits.position);
    }
}

static void transfer_component(const World *from, World *to, ObjectId id, const ComponentType *type,
                               const Probe probes[2])
{
    const Component *before = component_get(probes[0].world, probes[0].id, type);
    const Component *after = component_get(probes[1].world, probes[1].id, type);
    Component *live = component_get(to, id, type);
    if (before && !after) {
        component_remove(to, id, type);
    } else if (after && !live && (!before || component_get(from, id, type))) {
        component_add(to, id, type, blueprint_settings(blueprint_get(to->content, probes[1].blueprint), type));
    } else if (after && live && before) {
        PoolItem was;
        memcpy(&was, before, type->state->size);
        translate_struct(from->content, to->content, type->state, &was);
        translate_edit(type->state, live, &was, after);
        live->owner = id;
    }
}

static void add_new_children(const Content *former, World *world, ObjectId id)
{
    const Blueprint *blueprint = blueprint_get(world->content, world->objects[id.index].blueprint);
    for (int32_t i = 0; i < blueprint->children.count; i++) {
        const Blueprint *child = &blueprint->children.items[i];
        if (translate_index(world->content, former, &blueprint_table, child->index) == NONE) {
            blueprint_spawn(world, child, id, child->traits.position);
        }
    }
}

void transfer_objects(const World *from, World *to, World *old_probe, World *new_probe)
{
    Probe probes[2] = {{old_probe, NONE, NO_OBJECT}, {new_probe, NONE, NO_OBJECT}};
    for (int32_t slot = 0; slot < from->object_pool->count; slot++) {
        ObjectId id = object_in_slot(from, slot);
        if (object_destroyed(to, id) || from->objects[slot].blueprint == NONE) {
            continue;
        }
        if (to->objects[slot].blueprint == NONE) {
            object_destroy(to, id);
            continue;
        }
        probe_with(&probes[0], from->objects[slot].blueprint);
        probe_with(&probes[1], to->objects[slot].blueprint);
        for (int32_t i = 0; i < to->component_type_count; i++) {
            transfer_component(from, to, id, to->components[i].type, probes);
        }
        add_new_children(from->content, to, id);
    }
    world_end_step(to);
}

void transfer_remove_nearest(World *world, int32_t blueprint, Vec2 point, float reach)
{
    ObjectId nearest = NO_OBJECT;
    for (int32_t slot = 0; slot < world->object_pool->count && blueprint != NONE; slot++) {
        ObjectId id = object_in_slot(world, slot);
        if (!object_destroyed(world, id) && world->objects[slot].blueprint == blueprint) {
            float distance = vec_length(vec_subtract(transform_world(world, id)->position, point));
            nearest = distance <= reach ? id : nearest;
            reach = float_min(reach, distance);
        }
    }
    object_destroy(world, nearest);
}
