// Keeps the texts that have been shaped, because a frame shows much the same texts as the one before it.
#pragma once

#include "typeset/shaping.h"

// A zeroed ShapeCache is empty and ready to use.
typedef struct {
    Arena arena;
    struct CachedShape *slots;
    int32_t count;
    int64_t bytes; // of all the texts
} ShapeCache;

// Returns a text as a chain shapes it. The result lasts until the cache is next used.
const ShapedText *shape_cache_get(ShapeCache *cache, const FontChain *chain, const char *text);

// Frees all that the cache holds. Call this when the chains go away.
void shape_cache_clear(ShapeCache *cache);
