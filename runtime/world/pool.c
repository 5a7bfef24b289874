// Creates pools, and copies their items in either layout: as an array of structs, or by column.
#include "world/pool.h"

#include <assert.h>
#include <string.h>

enum { WORD = 4 };

Pool pool_create(Arena *arena, const PoolType *type, int32_t objects, int32_t bullets)
{
    assert(type->shape || !type->single);
    Pool pool = {
        .type = type,
        .item_size = type->shape ? type->shape->size : type->scratch_size,
        .capacity = pool_capacity_for(type, objects, bullets),
    };
    assert(pool.item_size <= POOL_LARGEST_ITEM);
    if (type->by_column || pool.item_size % POOL_ALIGNMENT == 0) {
        unsigned char *bytes = arena_reserve(arena, pool_column_length(&pool) + POOL_ALIGNMENT / WORD, pool.item_size);
        pool.items = bytes + -(uintptr_t)bytes % POOL_ALIGNMENT;
    } else {
        pool.items = arena_reserve(arena, pool.capacity, pool.item_size);
    }
    if (type->single) {
        shape_defaults(type->shape, pool.items);
        pool.count = 1;
    }
    return pool;
}

void pool_read(const Pool *pool, int32_t index, void *item)
{
    assert(index >= 0 && index < pool->capacity);
    if (!pool->type->by_column) {
        memcpy(item, pool_at(pool, index), pool->item_size);
        return;
    }
    for (size_t offset = 0; offset < pool->item_size; offset += WORD) {
        memcpy((unsigned char *)item + offset, (const uint32_t *)pool_column(pool, offset) + index, WORD);
    }
}

void pool_write(Pool *pool, int32_t index, const void *item)
{
    assert(index >= 0 && index < pool->capacity);
    if (!pool->type->by_column) {
        memcpy(pool_at(pool, index), item, pool->item_size);
        return;
    }
    for (size_t offset = 0; offset < pool->item_size; offset += WORD) {
        memcpy((uint32_t *)pool_column(pool, offset) + index, (const unsigned char *)item + offset, WORD);
    }
}

void pool_move(Pool *pool, int32_t from, int32_t to)
{
    assert(pool->type->by_column && from >= 0 && from < pool->capacity && to >= 0 && to < pool->capacity);
    const size_t length = (size_t)pool_column_length(pool);
    uint32_t *column = pool->items;
    for (const uint32_t *end = column + pool->item_size / WORD * length; column < end; column += length) {
        memmove(column + to, column + from, WORD);
    }
}

// A pool that is not `by_column` counts as one column, which is as wide as an item.
static size_t column_width(const Pool *pool)
{
    return pool->type->by_column ? WORD : pool->item_size;
}

void pool_pack(const Pool *pool, unsigned char *bytes)
{
    size_t count = (size_t)pool->count;
    for (size_t offset = 0; offset < pool->item_size; offset += column_width(pool)) {
        memcpy(bytes + offset * count, pool_column(pool, offset), column_width(pool) * count);
    }
}

void pool_unpack(Pool *pool, const unsigned char *bytes)
{
    assert(pool->count >= 0 && pool->count <= pool->capacity);
    size_t count = (size_t)pool->count;
    for (size_t offset = 0; offset < pool->item_size; offset += column_width(pool)) {
        memcpy(pool_column(pool, offset), bytes + offset * count, column_width(pool) * count);
    }
}

void pool_keep_only(Pool *pool, const World *world, bool (*is_kept)(const World *world, const void *item))
{
    assert(!pool->type->by_column);
    int32_t kept = 0;
    for (int32_t i = 0; i < pool->count; i++) {
        if (is_kept(world, pool_at(pool, i))) {
            memmove(pool_at(pool, kept++), pool_at(pool, i), pool->item_size);
        }
    }
    pool->count = kept;
}
