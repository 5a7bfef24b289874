// Packs a world into a snapshot and unpacks it. For each pool of state, the bytes hold its count and then its items.
#include "world/snapshot.h"

#include <string.h>

static size_t live_size(const Pool *pool)
{
    return (size_t)pool->count * pool->item_size;
}

static size_t state_size(const World *world)
{
    size_t size = 0;
    for (int32_t i = 0; i < world->pool_count; i++) {
        size += world->pools[i].type->shape ? sizeof(int32_t) + live_size(&world->pools[i]) : 0;
    }
    return size;
}

// The capacity has a quarter to spare, so that a growing state does not need new memory each time.
size_t snapshot_capacity_for(const World *world)
{
    return state_size(world) / 4 * 5;
}

void snapshot_take(Snapshot *snapshot, const World *world)
{
    snapshot->size = state_size(world);
    if (snapshot->size > snapshot->capacity) {
        arena_free(&snapshot->arena);
        snapshot->capacity = snapshot_capacity_for(world);
        snapshot->bytes = arena_array(&snapshot->arena, 1, snapshot->capacity);
    }
    unsigned char *at = snapshot->bytes;
    for (int32_t i = 0; i < world->pool_count; i++) {
        const Pool *pool = &world->pools[i];
        if (pool->type->shape) {
            memcpy(at, &pool->count, sizeof(int32_t));
            pool_pack(pool, at + sizeof(int32_t));
            at += sizeof(int32_t) + live_size(pool);
        }
    }
}

void snapshot_restore(const Snapshot *snapshot, World *world)
{
    const unsigned char *at = snapshot->bytes;
    for (int32_t i = 0; i < world->pool_count; i++) {
        Pool *pool = &world->pools[i];
        if (pool->type->shape) {
            memcpy(&pool->count, at, sizeof(int32_t));
            pool_unpack(pool, at + sizeof(int32_t));
            at += sizeof(int32_t) + live_size(pool);
        }
    }
    world_rebuild(world);
}

void snapshot_free(Snapshot *snapshot)
{
    arena_free(&snapshot->arena);
    *snapshot = (Snapshot){0};
}
