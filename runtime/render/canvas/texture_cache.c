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

// A page is a shared texture that is being filled.
typedef struct {
    SDL_Texture *texture;
    stbrp_context packer;
    stbrp_node packer_nodes[PAGE_SIDE];
} Page;

struct TextureCache {
    SDL_Renderer *renderer;
    CacheSlot slots[CACHE_SLOTS];
    int32_t cached_count;
    SDL_Texture *textures[MAX_TEXTURES];
    int32_t texture_count;
    int64_t pixels;               // of all the textures or rasters
    Page smooth_page, sharp_page; // SDL filters all of a texture in one way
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
    cache->smooth_page.texture = cache->sharp_page.texture = NULL;
}

static SDL_Texture *add_texture(TextureCache *cache, int width, int height, bool is_sharp)
{
    SDL_Texture *texture = SDL_CreateTexture(cache->renderer, TEXTURE_FORMAT, SDL_TEXTUREACCESS_STATIC, width, height);
    if (texture) {
        SDL_SetTextureScaleMode(texture, is_sharp ? SDL_ScaleModeNearest : SDL_ScaleModeLinear);
        cache->textures[cache->texture_count++] = texture;
        cache->pixels += (int64_t)width * height;
    }
    return texture;
}

// Returns a transparent pixel with the average colour of the pixels in a box, of which at least one is visible.
static uint32_t color_within(const uint32_t *pixels, int32_t width, PixelBox box)
{
    uint32_t red = 0;
    uint32_t green = 0;
    uint32_t blue = 0;
    uint32_t weight = 0;
    for (int32_t y = box.top; y < box.bottom; y++) {
        for (int32_t x = box.left; x < box.right; x++) {
            uint32_t pixel = pixels[y * width + x];
            uint32_t alpha = pixel >> 24;
            red += alpha * (pixel >> 16 & 0xff);
            green += alpha * (pixel >> 8 & 0xff);
            blue += alpha * (pixel & 0xff);
            weight += alpha;
        }
    }
    return weight > 0 ? red / weight << 16 | green / weight << 8 | blue / weight : 0;
}

// A GPU mixes the colours of neighbouring pixels whatever their alpha, and most tools save a transparent pixel as
// black. That would give a picture a dark fringe, so each transparent pixel at an edge takes its neighbours' colour.
static void bleed_edges(uint32_t *pixels, int32_t width, int32_t height)
{
    for (int32_t y = 0; y < height; y++) {
        int32_t top = SDL_max(y - 1, 0);
        int32_t last = SDL_min(y + 1, height - 1);
        const uint32_t *above = pixels + top * width;
        const uint32_t *below = pixels + last * width;
        uint32_t *row = pixels + y * width;
        // Each of these has the bits of a column of three pixels.
        uint32_t before = 0;
        uint32_t here = above[0] | row[0] | below[0];
        for (int32_t x = 0; x < width; x++) {
            uint32_t after = x + 1 < width ? above[x + 1] | row[x + 1] | below[x + 1] : 0;
            if (row[x] >> 24 == 0 && (before | here | after) >> 24 != 0) {
                row[x] =
                    color_within(pixels, width, (PixelBox){SDL_max(x - 1, 0), top, SDL_min(x + 2, width), last + 1});
            }
            before = here;
            here = after;
        }
    }
}

static void upload(const CachedTexture *cached, SDL_Rect place, const void *rgba)
{
    Arena scratch = {0};
    void *converted = arena_reserve(&scratch, place.w * place.h, 4);
    SDL_ConvertPixels(place.w, place.h, SDL_PIXELFORMAT_RGBA32, rgba, place.w * 4, TEXTURE_FORMAT, converted,
                      place.w * 4);
    if (!cached->is_sharp && !cached->opaque) {
        bleed_edges(converted, place.w, place.h);
    }
    SDL_UpdateTexture(cached->texture, &place, converted, place.w * 4);
    arena_free(&scratch);
}

// Puts a bitmap on the shared page with its edge pixels repeated all round, so that filtering never reads a neighbour.
static void upload_shared(TextureCache *cache, Bitmap bitmap, CachedTexture *cached)
{
    stbrp_rect place = {.w = bitmap.width + 2, .h = bitmap.height + 2};
    Page *page = cached->is_sharp ? &cache->sharp_page : &cache->smooth_page;
    if (!page->texture || !stbrp_pack_rects(&page->packer, &place, 1)) {
        page->texture = add_texture(cache, PAGE_SIDE, PAGE_SIDE, cached->is_sharp);
        stbrp_init_target(&page->packer, PAGE_SIDE, PAGE_SIDE, page->packer_nodes, PAGE_SIDE);
        stbrp_pack_rects(&page->packer, &place, 1);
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
    cached->texture = page->texture;
    upload(cached, (SDL_Rect){place.x, place.y, place.w, place.h}, padded);
    arena_free(&scratch);
    cached->part = rect_at((Vec2){(float)place.x + 1, (float)place.y + 1}, cached->size);
    cached->texel = (Vec2){1.0F / PAGE_SIDE, 1.0F / PAGE_SIDE};
}

static void upload_alone(TextureCache *cache, Bitmap bitmap, CachedTexture *cached)
{
    cached->texture = add_texture(cache, bitmap.width, bitmap.height, cached->is_sharp);
    cached->part = rect_at((Vec2){0, 0}, cached->size);
    cached->texel = (Vec2){1 / cached->size.x, 1 / cached->size.y};
    cached->opaque = true;
    for (int32_t i = 0; i < bitmap.width * bitmap.height && cached->opaque; i++) {
        cached->opaque = bitmap.rgba[i * 4 + 3] == 0xff;
    }
    upload(cached, (SDL_Rect){0, 0, bitmap.width, bitmap.height}, bitmap.rgba);
}

static void keep_raster(TextureCache *cache, Bitmap bitmap, CachedTexture *cached)
{
    cached->raster = raster_from_bitmap(bitmap);
    cached->raster->is_sharp = cached->is_sharp;
    cached->part = rect_at((Vec2){0, 0}, cached->size);
    cache->pixels += (int64_t)cached->raster->stride * bitmap.height;
}

bool texture_cache_is_full(const TextureCache *cache)
{
    return cache->cached_count == CACHE_SLOTS / 2 || cache->texture_count == MAX_TEXTURES ||
           cache->pixels * 4 >= (int64_t)TEXTURE_CACHE_BUDGET_MIB << 20;
}

const CachedTexture *texture_cache_add(TextureCache *cache, TextureKey key, Bitmap bitmap, Vec2 origin, bool is_sharp)
{
    assert(!texture_cache_is_full(cache));
    CacheSlot *slot = &cache->slots[slot_for(cache, key)];
    *slot =
        (CacheSlot){key, {.size = {(float)bitmap.width, (float)bitmap.height}, .origin = origin, .is_sharp = is_sharp}};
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
