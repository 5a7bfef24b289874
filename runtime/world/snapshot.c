// Each pool of state in turn: its count, then its live items.
#include "world/snapshot.h"

#include <string.h>

static size_t live_size(const Pool *pool)
{
    return (size_t)pool->count * pool->item_size;
}

void snapshot_take(Snapshot *snapshot, const World *world)
{
    snapshot->size = 0;
    for (int32_t i = 0; i < world->pool_count; i++) {
        snapshot->size += world->pools[i].type->shape ? sizeof(int32_t) + live_size(&world->pools[i]) : 0;
    }
    if (snapshot->size > snapshot->capacity) {
        arena_free(&snapshot->arena);
        snapshot->capacity = snapshot->size + snapshot->size / 2;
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
