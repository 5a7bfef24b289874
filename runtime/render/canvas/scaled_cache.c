// Counts how often each size of a picture is drawn, and makes and drops the scaled copies.
#include "render/canvas/scaled_cache.h"

#include "base/hash.h"
#include "render/canvas/spans.h"

#include <stdlib.h>
#include <string.h>

enum {
    SETS = 1024, // a key may be in any entry of one set
    SET_ENTRIES = 4,
    USES_BEFORE_COPY = 3, // in frames that follow each other
    LEAST_SHOWN = 8,      // a use counts if at least one in this many of its pixels is shown
    IDLE_FRAMES = 256,    // a copy that is not used for this long is dropped, within as many frames again
};

typedef struct {
    const Raster *picture;
    PixelBox part;
    int32_t width, height;
} ScaledKey;

typedef struct {
    ScaledKey key;
    int64_t last_frame;
    int32_t uses;
    int64_t pixels; // what the copy counts for
    Raster *copy;   // NULL until it has been used often enough
} ScaledEntry;

struct ScaledCache {
    Lanes lanes;
    int64_t frame;
    int64_t pixels;
    ScaledEntry *latest; // bullets and tiles ask for the same entry many times in a row
    ScaledEntry sets[SETS][SET_ENTRIES];
};

ScaledCache *scaled_cache_create(Arena *arena, Lanes lanes)
{
    ScaledCache *cache = ARENA_NEW(arena, ScaledCache, 1);
    cache->lanes = lanes;
    cache->frame = 1;
    cache->latest = cache->sets[0];
    return cache;
}

// The runs of a row take about as much memory as a group of pixels.
static int64_t cost_of(int64_t pixels, int32_t rows)
{
    return pixels + (int64_t)rows * RASTER_GROUP;
}

static void drop(ScaledCache *cache, ScaledEntry *entry)
{
    cache->pixels -= entry->pixels;
    raster_destroy(entry->copy);
    *entry = (ScaledEntry){0};
}

// The width and the height are compared one by one. They have just been stored, and one wide load of both would stall.
static bool has_key(const ScaledEntry *entry, const ScaledKey *key)
{
    return entry->key.width == key->width && entry->key.picture == key->picture &&
           memcmp(&entry->key.part, &key->part, sizeof key->part) == 0 && entry->key.height == key->height;
}

// A copy outlasts an entry that only counts uses, so the passing sizes of particles do not push a backdrop out.
static int64_t worth_of(const ScaledEntry *entry)
{
    return entry->last_frame + (entry->copy ? IDLE_FRAMES : 0);
}

// Returns NULL if there is no entry to spare.
static ScaledEntry *find_entry(ScaledCache *cache, const ScaledKey *key)
{
    uint64_t corner = (uint64_t)key->part.left << 16 ^ (uint64_t)key->part.top;
    uint64_t size = (uint64_t)key->width << 16 ^ (uint64_t)key->height;
    ScaledEntry *set = cache->sets[hash_chain((uintptr_t)key->picture, corner << 32 ^ size) % SETS];
    ScaledEntry *least = set;
    for (ScaledEntry *entry = set; entry < set + SET_ENTRIES; entry++) {
        if (has_key(entry, key)) {
            return entry;
        }
        least = worth_of(entry) < worth_of(least) ? entry : least;
    }
    if (least->copy && least->last_frame == cache->frame) {
        return NULL;
    }
    drop(cache, least);
    least->key = *key;
    return least;
}

static void make_copy(ScaledCache *cache, ScaledEntry *entry)
{
    const ScaledKey *key = &entry->key;
    Raster *copy = raster_create(abs(key->width), abs(key->height));
    int32_t left = key->width < 0 ? copy->width : 0;
    int32_t top = key->height < 0 ? copy->height : 0;
    spans_draw_box(&(SpanTarget){copy, raster_box(copy), cache->lanes},
                   &(Brush){key->picture, key->part, COLOR_WHITE, BLEND_NORMAL},
                   (PixelBox){left, top, left + key->width, top + key->height});
    raster_find_runs(copy);
    entry->copy = copy;
    entry->pixels = cost_of(raster_pack(copy), copy->height);
    cache->pixels += entry->pixels;
}

const Raster *scaled_cache_find(ScaledCache *cache, const Brush *brush, int32_t width, int32_t height,
                                int64_t shown_pixels)
{
    ScaledKey key = {brush->picture, brush->part, width, height};
    ScaledEntry *entry = has_key(cache->latest, &key) ? cache->latest : find_entry(cache, &key);
    if (!entry) {
        return NULL;
    }
    cache->latest = entry;
    int64_t pixels = (int64_t)abs(width) * abs(height);
    if (!entry->copy && shown_pixels * LEAST_SHOWN >= pixels) {
        entry->uses = entry->last_frame + 1 < cache->frame ? 1 : entry->uses + (entry->uses < USES_BEFORE_COPY);
        if (entry->uses == USES_BEFORE_COPY &&
            cache->pixels + cost_of(pixels, abs(height)) <= SCALED_CACHE_MOST_PIXELS) {
            make_copy(cache, entry);
        }
    }
    entry->last_frame = cache->frame;
    return entry->copy;
}

// Each frame looks at a few of the sets. When the cache is over half full, as it may be after a window has been
// resized, it looks at all of them and keeps only what the last two frames used.
void scaled_cache_age(ScaledCache *cache)
{
    bool is_crowded = cache->pixels > SCALED_CACHE_MOST_PIXELS / 2;
    int64_t oldest = cache->frame - (is_crowded ? 1 : IDLE_FRAMES);
    int32_t count = is_crowded ? SETS : SETS / IDLE_FRAMES;
    for (int32_t i = 0; i < count; i++) {
        ScaledEntry *set = cache->sets[(cache->frame * count + i) % SETS];
        for (ScaledEntry *entry = set; entry < set + SET_ENTRIES; entry++) {
            if (entry->copy && entry->last_frame < oldest) {
                drop(cache, entry);
            }
        }
    }
    cache->frame++;
}

void scaled_cache_clear(ScaledCache *cache)
{
    for (int32_t i = 0; i < SETS * SET_ENTRIES; i++) {
        drop(cache, &cache->sets[i / SET_ENTRIES][i % SET_ENTRIES]);
    }
}

int64_t scaled_cache_pixels(const ScaledCache *cache)
{
    return cache->pixels;
}
