#include "render/canvas/texture_cache.h"

#include "base/hash.h"

#include <stb_rect_pack.h>
#include <string.h>

enum {
    PAGE_SIDE = 2048,
    LARGEST_SHARED_SIDE = 700, // a larger stamp has a texture of its own
    MAX_TEXTURES = 64,
    STAMP_SLOTS = 16384, // kept at most half full
};

// That of a window's own pixels, which the software renderer then needn't convert.
#define TEXTURE_FORMAT SDL_PIXELFORMAT_ARGB8888

typedef struct {
    TextureKey key;
    CachedTexture stamp;
} IntensitySlot;

struct TextureCache {
    SDL_Renderer *renderer;
    IntensitySlot slots[STAMP_SLOTS];
    int32_t stamp_count;
    SDL_Texture *textures[MAX_TEXTURES];
    int32_t texture_count;
    SDL_Texture *page; // the shared texture that is being filled
    stbrp_context packer;
    stbrp_node packer_nodes[PAGE_SIDE];
};

TextureCache *texture_cache_create(Arena *arena, SDL_Renderer *renderer)
{
    TextureCache *stamps = ARENA_NEW(arena, TextureCache, 1);
    stamps->renderer = renderer;
    return stamps;
}

// The slot that holds `key`, or the empty one where it belongs.
static int32_t slot_for(const TextureCache *stamps, TextureKey key)
{
    for (uint64_t at = hash_chain((uintptr_t)key.subject, key.variant);; at++) {
        const TextureKey *held = &stamps->slots[at % STAMP_SLOTS].key;
        if (!held->subject || (held->subject == key.subject && held->variant == key.variant)) {
            return (int32_t)(at % STAMP_SLOTS);
        }
    }
}

const CachedTexture *texture_cache_find(const TextureCache *stamps, TextureKey key)
{
    const IntensitySlot *slot = &stamps->slots[slot_for(stamps, key)];
    return slot->key.subject ? &slot->stamp : NULL;
}

void texture_cache_clear(TextureCache *stamps)
{
    while (stamps->texture_count > 0) {
        SDL_DestroyTexture(stamps->textures[--stamps->texture_count]);
    }
    memset(stamps->slots, 0, sizeof stamps->slots);
    stamps->stamp_count = 0;
    stamps->page = NULL;
}

static SDL_Texture *add_texture(TextureCache *stamps, int width, int height)
{
    SDL_Texture *texture = SDL_CreateTexture(stamps->renderer, TEXTURE_FORMAT, SDL_TEXTUREACCESS_STATIC, width, height);
    if (texture) {
        SDL_SetTextureScaleMode(texture, SDL_ScaleModeLinear);
        stamps->textures[stamps->texture_count++] = texture;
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
static void upload_shared(TextureCache *stamps, Bitmap bitmap, CachedTexture *stamp)
{
    stbrp_rect place = {.w = bitmap.width + 2, .h = bitmap.height + 2};
    if (!stamps->page || !stbrp_pack_rects(&stamps->packer, &place, 1)) {
        stamps->page = add_texture(stamps, PAGE_SIDE, PAGE_SIDE);
        stbrp_init_target(&stamps->packer, PAGE_SIDE, PAGE_SIDE, stamps->packer_nodes, PAGE_SIDE);
        stbrp_pack_rects(&stamps->packer, &place, 1);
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
    upload(stamps->page, (SDL_Rect){place.x, place.y, place.w, place.h}, padded);
    arena_free(&scratch);
    stamp->texture = stamps->page;
    stamp->part = rect_at((Vec2){(float)place.x + 1, (float)place.y + 1}, stamp->size);
    stamp->texel = (Vec2){1.0F / PAGE_SIDE, 1.0F / PAGE_SIDE};
}

static void upload_alone(TextureCache *stamps, Bitmap bitmap, CachedTexture *stamp)
{
    stamp->texture = add_texture(stamps, bitmap.width, bitmap.height);
    stamp->part = rect_at((Vec2){0, 0}, stamp->size);
    stamp->texel = (Vec2){1 / stamp->size.x, 1 / stamp->size.y};
    upload(stamp->texture, (SDL_Rect){0, 0, bitmap.width, bitmap.height}, bitmap.rgba);
    stamp->opaque = true;
    for (int32_t i = 0; i < bitmap.width * bitmap.height && stamp->opaque; i++) {
        stamp->opaque = bitmap.rgba[i * 4 + 3] == 0xff;
    }
}

bool texture_cache_are_full(const TextureCache *stamps)
{
    return stamps->stamp_count == STAMP_SLOTS / 2 || stamps->texture_count == MAX_TEXTURES;
}

const CachedTexture *texture_cache_add(TextureCache *stamps, TextureKey key, Bitmap bitmap, Vec2 origin)
{
    IntensitySlot *slot = &stamps->slots[slot_for(stamps, key)];
    *slot = (IntensitySlot){key, {.size = {(float)bitmap.width, (float)bitmap.height}, .origin = origin}};
    stamps->stamp_count++;
    if (bitmap.width > LARGEST_SHARED_SIDE || bitmap.height > LARGEST_SHARED_SIDE) {
        upload_alone(stamps, bitmap, &slot->stamp);
    } else if (bitmap.width > 0 && bitmap.height > 0) {
        upload_shared(stamps, bitmap, &slot->stamp);
    }
    return &slot->stamp;
}
