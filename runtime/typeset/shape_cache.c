// Finds shaped texts in a hash table, which starts afresh when it is full.
#include "typeset/shape_cache.h"

#include "base/hash.h"

#include <string.h>

// The table is kept at most half full. The glyphs take up to about 40 times the memory of their text.
enum { SLOTS = 32768, MOST_BYTES = 512 * 1024 };

typedef struct CachedShape {
    uint32_t check; // a part of the hash
    const ShapedText *shaped;
} CachedShape;

static CachedShape *slot_for(const ShapeCache *cache, const FontChain *chain, const char *text, uint64_t hash)
{
    for (uint64_t at = hash;; at++) {
        CachedShape *slot = &cache->slots[at % SLOTS];
        if (!slot->shaped ||
            (slot->check == hash >> 32 && slot->shaped->chain == chain && strcmp(slot->shaped->text, text) == 0)) {
            return slot;
        }
    }
}

const ShapedText *shape_cache_get(ShapeCache *cache, const FontChain *chain, const char *text)
{
    uint64_t hash = hash_chain(hash_text(text), (uintptr_t)chain);
    CachedShape *slot = cache->slots ? slot_for(cache, chain, text, hash) : NULL;
    if (slot && slot->shaped) {
        return slot->shaped;
    }
    if (!slot || cache->count == SLOTS / 2 || cache->bytes > MOST_BYTES) {
        shape_cache_clear(cache);
        cache->slots = ARENA_NEW(&cache->arena, CachedShape, SLOTS);
        slot = slot_for(cache, chain, text, hash);
    }
    ShapedText shaped = shape_text(&cache->arena, chain, text);
    *slot = (CachedShape){(uint32_t)(hash >> 32), arena_copy(&cache->arena, &shaped, sizeof shaped)};
    cache->count++;
    // One huge text counts for no more than a share, or it would be shaped again in every frame.
    cache->bytes += shaped.length < MOST_BYTES / 8 ? shaped.length : MOST_BYTES / 8;
    return slot->shaped;
}

void shape_cache_clear(ShapeCache *cache)
{
    arena_free(&cache->arena);
    *cache = (ShapeCache){0};
}
