// Packs bitmaps into shared textures, and finds them again in a hash table.
#include "render/canvas/texture_cache.h"

#include "base/hash.h"

#include <stb_rect_pack.h>
#include <string.h>

enum {
    PAGE_SIDE = 2048,
    LARGEST_SHARED_SIDE = 700, // a larger cached texture has a texture of its own
    MAX_TEXTURES = 64,
    CACHE_SLOTS = 16384, // kept at most half full
};

// Every renderer takes this format.
#define TEXTURE_FORMAT SDL_PIXELFORMAT_ARGB8888

typedef struct {
    TextureKey key;
    CachedTexture cached;
} CacheSlot;

struct TextureCache {
    SDL_Renderer *renderer;
    CacheSlot slots[CACHE_SLOTS];
    int32_t cached_count;
    SDL_Texture *textures[MAX_TEXTURES];
    int32_t texture_count;
    int64_t pixels;    // of all the textures or rasters
    SDL_Texture *page; // the shared texture that is being filled
    stbrp_context packer;
    stbrp_node packer_nodes[PAGE_SIDE];
};

TextureCache *texture_cache_create(Arena *arena, SDL_Renderer *renderer)
{
    TextureCache *cache = ARENA_NEW(arena, TextureCache, 1);
    cache->renderer = renderer;
    return cache;
}

// Returns the slot that holds `key`, or the empty slot where it belongs.
static int32_t slot_for(const TextureCache *cache, TextureKey key)
{
    for (uint64_t at = hash_chain((uintptr_t)key.subject, key.variant);; at++) {
        const TextureKey *held = &cache->slots[at % CACHE_SLOTS].key;
        if (!held->subject || (held->subject == key.subject && held->variant == key.variant)) {
            return (int32_t)(at % CACHE_SLOTS);
        }
    }
}

const CachedTexture *texture_cache_find(const TextureCache *cache, TextureKey key)
{
    const CacheSlot *slot = &cache->slots[slot_for(cache, key)];
    return slot->key.subject ? &slot->cached : NULL;
}

void texture_cache_clear(TextureCache *cache)
{
    while (cache->texture_count > 0) {
        SDL_DestroyTexture(cache->textures[--cache->texture_count]);
    }
    for (int32_t i = 0; i < CACHE_SLOTS; i++) {
        raster_destroy(cache->slots[i].cached.raster);
    }
    cache->pixels = 0;
    memset(cache->slots, 0, sizeof cache->slots);
    cache->cached_count = 0;
    cache->page = NULL;
}

static SDL_Texture *add_texture(TextureCache *cache, int width, int height)
{
    SDL_Texture *texture = SDL_CreateTexture(cache->renderer, TEXTURE_FORMAT, SDL_TEXTUREACCESS_STATIC, width, height);
    if (texture) {
        SDL_SetTextureScaleMode(texture, SDL_ScaleModeLinear);
        cache->textures[cache->texture_count++] = texture;
        cache->pixels += (int64_t)width * height;
    }
    return texture;
}

static void upload(SDL_Texture *texture, SDL_Rect place, const void *rgba)
{
    Arena scratch = {0};
    void *converted = arena_reserve(&scratch, place.w * place.h, 4);
    SDL_ConvertPixels(place.w, place.h, SDL_PIXELFORMAT_RGBA32, rgba, place.w * 4, TEXTURE_FORMAT, converted,
                      place.w * 4);
    SDL_UpdateTexture(texture, &place, converted, place.w * 4);
    arena_free(&scratch);
}

// Puts a bitmap on the shared page with its edge pixels repeated all round, so that filtering never reads a neighbour.
static void upload_shared(TextureCache *cache, Bitmap bitmap, CachedTexture *cached)
{
    stbrp_rect place = {.w = bitmap.width + 2, .h = bitmap.height + 2};
    if (!cache->page || !stbrp_pack_rects(&cache->packer, &place, 1)) {
        cache->page = add_texture(cache, PAGE_SIDE, PAGE_SIDE);
        stbrp_init_target(&cache->packer, PAGE_SIDE, PAGE_SIDE, cache->packer_nodes, PAGE_SIDE);
        stbrp_pack_rects(&cache->packer, &place, 1);
    }
    Arena scratch = {0};
    uint32_t *padded = ARENA_NEW(&scratch, uint32_t, place.w * place.h);
    for (int32_t y = 0; y < place.h; y++) {
        uint32_t *row = padded + y * place.w;
        memcpy(row + 1, bitmap.rgba + SDL_clamp(y - 1, 0, bitmap.height - 1) * bitmap.width * 4,
               (size_t)bitmap.width * 4);
        row[0] = row[1];
        row[place.w - 1] = row[place.w - 2];
    }
    upload(cache->page, (SDL_Rect){place.x, place.y, place.w, place.h}, padded);
    arena_free(&scratch);
    cached->texture = cache->page;
    cached->part = rect_at((Vec2){(float)place.x + 1, (float)place.y + 1}, cached->size);
    cached->texel = (Vec2){1.0F / PAGE_SIDE, 1.0F / PAGE_SIDE};
}

static void upload_alone(TextureCache *cache, Bitmap bitmap, CachedTexture *cached)
{
    cached->texture = add_texture(cache, bitmap.width, bitmap.height);
    cached->part = rect_at((Vec2){0, 0}, cached->size);
    cached->texel = (Vec2){1 / cached->size.x, 1 / cached->size.y};
    upload(cached->texture, (SDL_Rect){0, 0, bitmap.width, bitmap.height}, bitmap.rgba);
    cached->opaque = true;
    for (int32_t i = 0; i < bitmap.width * bitmap.height && cached->opaque; i++) {
        cached->opaque = bitmap.rgba[i * 4 + 3] == 0xff;
    }
}

static void keep_raster(TextureCache *cache, Bitmap bitmap, CachedTexture *cached)
{
    cached->raster = raster_from_bitmap(bitmap);
    cached->part = rect_at((Vec2){0, 0}, cached->size);
    cache->pixels += (int64_t)cached->raster->stride * bitmap.height;
}

bool texture_cache_is_full(const TextureCache *cache)
{
    return cache->cached_count == CACHE_SLOTS / 2 || cache->texture_count == MAX_TEXTURES ||
           cache->pixels * 4 >= (int64_t)TEXTURE_CACHE_BUDGET_MIB << 20;
}

const CachedTexture *texture_cache_add(TextureCache *cache, TextureKey key, Bitmap bitmap, Vec2 origin)
{
    assert(!texture_cache_is_full(cache));
    CacheSlot *slot = &cache->slots[slot_for(cache, key)];
    *slot = (CacheSlot){key, {.size = {(float)bitmap.width, (float)bitmap.height}, .origin = origin}};
    cache->cached_count++;
    if (bitmap.width <= 0 || bitmap.height <= 0) {
        return &slot->cached;
    }
    if (!cache->renderer) {
        keep_raster(cache, bitmap, &slot->cached);
    } else if (bitmap.width > LARGEST_SHARED_SIDE || bitmap.height > LARGEST_SHARED_SIDE) {
        upload_alone(cache, bitmap, &slot->cached);
    } else {
        upload_shared(cache, bitmap, &slot->cached);
    }
    return &slot->cached;
}
