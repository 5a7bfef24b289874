// Arrays of fixed capacity. All of a game's state lies in pools, so whatever can copy, hash or save a pool can do so to
// the whole game.
#pragma once

#include "content/content.h"

typedef struct World World;

// No item of state is larger than this many bytes.
enum { POOL_LARGEST_ITEM = 1024 };

typedef struct {
    const char *name;   // its key in a save
    const Shape *shape; // NULL for scratch space, which is not state
    size_t scratch_size;

    // Room for `fixed` items, plus so many for each object and bullet that `game.limits` allows.
    int32_t fixed, per_object, per_bullet;
    bool single;           // it always has exactly one item
    bool needs_every_item; // other state holds the indices of its items, so a game that loses one cannot go on
    bool by_column;        // a struct of arrays: each four-byte member has an array of its own

    // Says what is wrong with an item read from a save, beyond its fields' ranges, or gives NULL.
    const char *(*verify)(const World *world, const void *item);
} PoolType;

typedef struct {
    const PoolType *type;
    void *items;
    size_t item_size;
    int32_t count, capacity;
    bool overflowed; // it has been reported full; not state
} Pool;

Pool pool_create(Arena *arena, const PoolType *type, int32_t objects, int32_t bullets);

// An item of a pool that is not by column.
static inline void *pool_at(const Pool *pool, int32_t index)
{
    return (unsigned char *)pool->items + (size_t)index * pool->item_size;
}

// The array of the member at `offset`, in a pool that is by column.
static inline void *pool_column(const Pool *pool, size_t offset)
{
    return (unsigned char *)pool->items + offset * (size_t)pool->capacity;
}

// In a pool whose items are in order of `key_of`: the index of the first whose key is not below `key`.
static inline int32_t pool_lower_bound(const Pool *pool, int64_t (*key_of)(const void *item), int64_t key)
{
    int32_t low = 0;
    for (int32_t high = pool->count; low < high;) {
        int32_t middle = low + (high - low) / 2;
        if (key_of(pool_at(pool, middle)) < key) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

// Copy a whole item out or in, whatever the layout.
void pool_read(const Pool *pool, int32_t index, void *item);
void pool_write(Pool *pool, int32_t index, const void *item);

// Copy the live items to or from `count * item_size` bytes.
void pool_pack(const Pool *pool, unsigned char *bytes);
void pool_unpack(Pool *pool, const unsigned char *bytes);

// Removes the items that `is_kept` refuses from a pool that is not by column. The others keep their order.
void pool_keep_only(Pool *pool, const World *world, bool (*is_kept)(const World *world, const void *item));
