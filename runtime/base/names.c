// Indexes a list of names with an open-addressing hash table.
#include "base/names.h"

#include "base/hash.h"
#include "base/text.h"

#include <string.h>

// Returns the bucket that holds `name`, or else the empty bucket where it belongs.
static int32_t *bucket_for(const Names *names, const char *name)
{
    uint64_t mask = (uint64_t)names->bucket_count - 1;
    for (uint64_t at = names->exact ? hash_scramble(hash_text(name)) : text_hash_folded(name);; at++) {
        int32_t *bucket = &names->buckets[at & mask];
        if (*bucket == 0) {
            return bucket;
        }
        const char *held = names->items[*bucket - 1];
        if ((names->exact ? strcmp(held, name) : text_compare_folded(held, name)) == 0) {
            return bucket;
        }
    }
}

int32_t names_find(const Names *names, const char *name)
{
    return names->count > 0 ? *bucket_for(names, name) - 1 : NONE;
}

int32_t names_add(Names *names, Arena *arena, const char *name)
{
    if (names->count * 2 >= names->bucket_count) {
        names->bucket_count = names->bucket_count > 0 ? names->bucket_count * 2 : 16;
        names->buckets = ARENA_NEW(arena, int32_t, names->bucket_count);
        for (int32_t i = 0; i < names->count; i++) {
            *bucket_for(names, names->items[i]) = i + 1;
        }
    }
    int32_t *bucket = bucket_for(names, name);
    if (*bucket == 0) {
        ARENA_PUSH(arena, names->items, names->count, name);
        *bucket = names->count;
    }
    return *bucket - 1;
}
