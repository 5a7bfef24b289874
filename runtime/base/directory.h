// A hash map from the address of a constant description, such as a component's type, to what belongs to it, such as its
// pool.
#pragma once

#include "base/types.h"

#include <assert.h>

// A Directory must hold fewer keys than this. A zeroed Directory is empty.
enum { DIRECTORY_SIZE = 512 };

typedef struct {
    struct {
        const void *key;
        void *value;
    } entries[DIRECTORY_SIZE];
} Directory;

// Returns where a key is, or else the empty place where it belongs.
static inline size_t directory_place(const Directory *directory, const void *key)
{
    size_t at = (size_t)((uint64_t)(uintptr_t)key * 0x9e3779b97f4a7c15U >> 40) % DIRECTORY_SIZE;
    while (directory->entries[at].key != key && directory->entries[at].key) {
        at = (at + 1) % DIRECTORY_SIZE;
    }
    return at;
}

// Sets the value of a key.
static inline void directory_add(Directory *directory, const void *key, void *value)
{
    assert(key);
    size_t at = directory_place(directory, key);
    directory->entries[at].key = key;
    directory->entries[at].value = value;
}

// Returns NULL if `key` has not been added.
static inline void *directory_get(const Directory *directory, const void *key)
{
    return directory->entries[directory_place(directory, key)].value;
}
