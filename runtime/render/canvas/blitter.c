// Copies rectangles on SDL's software renderer, and caches the scaled and tinted copies that are used often.
#include "render/canvas/blitter.h"

#include "base/hash.h"
#include "base/trig.h"

#include <string.h>

// A print is made at the third use. It then keeps its slot against at most that many uses by other pictures.
enum { USES_BEFORE_PRINT = 3, MOST_DEMAND = 16, SMALLEST_PRINTED = 256, MOST_PIXELS = 16 << 20 };

// SDL turns a picture by way of a surface that holds all of its bounds.
#define SPARSEST_TURNED 3.0F

static void drop(Blitter *blitter, Print *print)
{
    if (print->texture) {
        SDL_DestroyTexture(print->texture);
        blitter->pixels -= (int64_t)print->of.size.x * print->of.size.y;
        blitter->dropped++;
    }
    *print = (Print){0};
}

void blitter_forget(Blitter *blitter)
{
    for (int32_t i = 0; i < BLITTER_PRINTS; i++) {
        drop(blitter, &blitter->prints[i]);
    }
}

static void copy(SDL_Renderer *renderer, Imprint imprint, SDL_Point corner, double degrees, SDL_BlendMode mode)
{
    SDL_Rect to = {corner.x, corner.y, imprint.size.x, imprint.size.y};
    SDL_SetTextureBlendMode(imprint.texture, mode);
    SDL_SetTextureColorMod(imprint.texture, imprint.tint.r, imprint.tint.g, imprint.tint.b);
    SDL_SetTextureAlphaMod(imprint.texture, imprint.tint.a);
    SDL_RenderCopyEx(renderer, imprint.texture, &imprint.part, &to, degrees, NULL, (SDL_RendererFlip)imprint.flip);
}

static void make(Blitter *blitter, Print *print, Imprint imprint)
{
    drop(blitter, print);
    if (blitter->pixels > MOST_PIXELS) {
        blitter_forget(blitter);
    }
    SDL_Renderer *renderer = blitter->renderer;
    SDL_Texture *texture =
        SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_TARGET, imprint.size.x, imprint.size.y);
    if (texture) {
        SDL_Texture *target = SDL_GetRenderTarget(renderer);
        SDL_SetRenderTarget(renderer, texture);
        copy(renderer, imprint, (SDL_Point){0, 0}, 0, SDL_BLENDMODE_NONE);
        SDL_SetRenderTarget(renderer, target);
        SDL_SetTextureScaleMode(texture, SDL_ScaleModeLinear);
        blitter->pixels += (int64_t)imprint.size.x * imprint.size.y;
    }
    *print = (Print){imprint, texture, MOST_DEMAND};
}

static Print *place_of(Blitter *blitter, const Imprint *imprint)
{
    uint32_t words[sizeof *imprint / 4];
    memcpy(words, imprint, sizeof words);
    uint64_t sum = 0;
    for (int32_t i = 0; i < COUNT_OF(words); i++) {
        sum = sum * 0x100000001b3U + words[i];
    }
    return &blitter->prints[hash_scramble(sum) % BLITTER_PRINTS];
}

static bool is_of(const Print *print, const Imprint *imprint)
{
    return memcmp(&print->of, imprint, sizeof *imprint) == 0;
}

SDL_Texture *blitter_print(Blitter *blitter, Imprint imprint)
{
    Print *print = place_of(blitter, &imprint);
    if (!print->texture || !is_of(print, &imprint)) {
        make(blitter, print, imprint);
    }
    return print->texture;
}

// Returns NULL until the picture has been used often enough to deserve a print.
static SDL_Texture *print_in_demand(Blitter *blitter, Imprint imprint)
{
    Print *print = place_of(blitter, &imprint);
    if (!is_of(print, &imprint)) {
        if (--print->demand <= 0) {
            drop(blitter, print);
            *print = (Print){imprint, NULL, 1};
        }
        return NULL;
    }
    print->demand += print->demand < MOST_DEMAND;
    return print->demand >= USES_BEFORE_PRINT ? blitter_print(blitter, imprint) : print->texture;
}

static bool is_worth_printing(const Imprint *imprint)
{
    SDL_Color tint = imprint->tint;
    bool is_as_it_is = imprint->size.x == imprint->part.w && imprint->size.y == imprint->part.h && !imprint->flip &&
                       (tint.r & tint.g & tint.b & tint.a) == 0xff;
    return !is_as_it_is && imprint->size.x * imprint->size.y >= SMALLEST_PRINTED;
}

bool blitter_draw(Blitter *blitter, Imprint imprint, const Vec2 corners[4], SDL_BlendMode mode)
{
    Vec2 across = vec_subtract(corners[1], corners[0]);
    Vec2 down = vec_subtract(corners[3], corners[0]);
    Vec2 size = {vec_length(across), vec_length(down)};
    Vec2 bounds = vec_add(vec_abs(across), vec_abs(down));
    bool is_rectangle = vec_length(vec_subtract(corners[2], vec_add(corners[1], down))) < 0.5F &&
                        fabsf(vec_dot(across, down)) < 0.5F * float_max(size.x, size.y);
    if (!is_rectangle || bounds.x * bounds.y > SPARSEST_TURNED * size.x * size.y) {
        return false;
    }
    bool is_mirrored = across.x * down.y < across.y * down.x;
    bool is_upright = fabsf(across.y) < 0.5F && fabsf(down.x) < 0.5F;
    imprint.size = (SDL_Point){SDL_max((int)(size.x + 0.5F), 1), SDL_max((int)(size.y + 0.5F), 1)};
    imprint.flip = (is_upright ? across.x < 0 : is_mirrored) * SDL_FLIP_HORIZONTAL +
                   (is_upright && down.y < 0) * SDL_FLIP_VERTICAL;
    Vec2 centre = vec_mix(corners[0], corners[2], 0.5F);
    SDL_Point corner = {(int)floorf(centre.x - (float)imprint.size.x / 2 + 0.5F),
                        (int)floorf(centre.y - (float)imprint.size.y / 2 + 0.5F)};
    SDL_Texture *print = is_worth_printing(&imprint) ? print_in_demand(blitter, imprint) : NULL;
    if (print) {
        imprint = (Imprint){print, {0, 0, imprint.size.x, imprint.size.y}, imprint.size, {0xff, 0xff, 0xff, 0xff}, 0};
    }
    copy(blitter->renderer, imprint, corner, is_upright ? 0 : trig_angle((Vec2){down.y, -down.x}), mode);
    return true;
}
