// A list of distinct names, in which each is found in constant time. A zeroed Names is empty and ready to use.
#pragma once

#include "base/arena.h"

typedef struct {
    bool exact; // whether letter case tells names apart
    const char **items;
    int32_t count;
    int32_t *buckets; // an index plus one, or 0
    int32_t bucket_count;
} Names;

// Returns the index of `name`, or NONE.
int32_t names_find(const Names *names, const char *name);

// Returns the index of `name`, and appends the name if it is new. The text is not copied.
int32_t names_add(Names *names, Arena *arena, const char *name);
