// Pools, which are arrays of fixed capacity.
// All of a game's state lies in pools, so code that can copy, hash or save a pool can do the same to the whole game.
#pragma once

#include "content/content.h"

typedef struct World World;

// No item of state is larger than this many bytes.
enum { POOL_LARGEST_ITEM = 1024 };

// The size of a cache line, in bytes. Columns start at a multiple of it, and so do items whose size is a multiple of
// it.
enum { POOL_ALIGNMENT = 64 };

// Room for a copy of an item of any pool.
typedef struct {
    uint32_t words[POOL_LARGEST_ITEM / 4];
} PoolItem;

// Describes a pool. Give it to pool_register, and keep it for as long as the schema, usually as a constant.
typedef struct {
    const char *name;    // the pool's key in a save
    const Shape *shape;  // the fields of an item, or NULL for scratch space, which is not state
    size_t scratch_size; // the bytes in an item, if there is no shape

    // The capacity is `fixed`, plus `per_object` and `per_bullet` for each object and bullet that `game.limits` allows.
    int32_t fixed, per_object, per_bullet;
    int32_t most_bullets;  // if this is not 0, `per_bullet` counts no more bullets than this
    bool single;           // the pool always has exactly one item
    bool needs_every_item; // other state holds indices into this pool, so a game that loses an item cannot go on
    bool by_column;        // the pool is a struct of arrays, with one array for each four-byte member
    bool is_packed;        // a save compresses the pool if it has many items; its names must be `expendable`

    // Checks an item from a save beyond its fields' ranges. Returns a message that says what is wrong, or NULL. This
    // function is optional.
    const char *(*verify)(const World *world, const void *item);
    // Does the same for the links between items, once every pool has been read. It is optional too.
    const char *(*verify_whole)(const World *world, Arena *scratch);
} PoolType;

typedef struct {
    const PoolType *type;
    void *items;
    size_t item_size;
    int32_t count, capacity;
    bool overflowed; // the pool has been reported as full; this is not state
} Pool;

// Returns the capacity of a pool in a game with these limits of objects and bullets.
static inline int32_t pool_capacity_for(const PoolType *type, int32_t objects, int32_t bullets)
{
    bullets = type->most_bullets > 0 && type->most_bullets < bullets ? type->most_bullets : bullets;
    return type->single + type->fixed + type->per_object * objects + type->per_bullet * bullets;
}

// Creates a pool in `arena`, for a game with these limits of objects and bullets. The pool starts empty, unless its
// type is `single`. The pool lasts as long as the arena, and `type` must last as long.
Pool pool_create(Arena *arena, const PoolType *type, int32_t objects, int32_t bullets);

// Returns the address of an item, without checking `index`. The pool must not be `by_column`.
static inline void *pool_at(const Pool *pool, int32_t index)
{
    return (unsigned char *)pool->items + (size_t)index * pool->item_size;
}

// Returns how many items the pool has memory for. That rounds the capacity up, so that each column starts a cache line.
static inline int32_t pool_column_length(const Pool *pool)
{
    return (pool->capacity + POOL_ALIGNMENT / 4 - 1) / (POOL_ALIGNMENT / 4) * (POOL_ALIGNMENT / 4);
}

// Returns the array that holds the member at `offset` bytes into an item. The pool must be `by_column`.
static inline void *pool_column(const Pool *pool, size_t offset)
{
    return (unsigned char *)pool->items + offset * (size_t)pool_column_length(pool);
}

// Returns the index of the first item whose key is not below `key`, or the count if there is none. The items must be
// sorted by `key_of`, and the pool must not be `by_column`.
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

// These functions copy one whole item out of or into a pool of either layout. `index` must be below the capacity.
// Neither changes the count.
void pool_read(const Pool *pool, int32_t index, void *item);
void pool_write(Pool *pool, int32_t index, const void *item);

// Copies one item over another, in a pool that is `by_column`.
void pool_move(Pool *pool, int32_t from, int32_t to);

// These functions copy all the items to or from a buffer of `count * item_size` bytes. Set the count before unpacking.
void pool_pack(const Pool *pool, unsigned char *bytes);
void pool_unpack(Pool *pool, const unsigned char *bytes);

// Removes the items for which `is_kept` returns false. The others keep their order. The pool must not be `by_column`.
void pool_keep_only(Pool *pool, const World *world, bool (*is_kept)(const World *world, const void *item));
