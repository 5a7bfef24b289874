// Declares the members of a Canvas, and adds quads to its batch. Only canvas.c and canvas_cache.c include this.
#pragma once

#include "render/canvas/blitter.h"
#include "render/canvas/canvas.h"

enum { BATCH_QUADS = 4096, KEPT_PICTURES = 2 };

typedef struct {
    uint64_t key;
    SDL_Point size;
    SDL_Texture *texture;
} Kept;

struct Canvas {
    Arena arena;
    SDL_Renderer *renderer;
    Rect screen;
    Vec2 output, reserved;
    Vec2 offset, view_offset; // with the camera, and without
    float scale, view_scale;
    float density; // output pixels to a CSS pixel
    Rect clip;     // in output pixels

    CanvasObserver *observer;
    void *observer_context;

    TextureCache *cache;
    int32_t clearings;        // how many times the texture cache has been cleared
    Blitter *blitter;         // only for the software renderer
    Kept kept[KEPT_PICTURES]; // the latest first

    SDL_Vertex vertices[BATCH_QUADS * 4];
    int indices[BATCH_QUADS * 6];
    int32_t quad_count, batch_count;
    SDL_Texture *batch_texture;
    SDL_BlendMode batch_blend;
};

static inline SDL_Color to_sdl(Color color)
{
    return (SDL_Color){(Uint8)(color >> 24), (Uint8)(color >> 16), (Uint8)(color >> 8), (Uint8)color};
}

static inline Vec2 to_pixels(const Canvas *canvas, Vec2 point)
{
    return vec_add(canvas->offset, vec_scale(point, canvas->scale));
}

static inline void add_quad(Canvas *canvas, const Quad *quad, Rect uv, SDL_Color tint)
{
    if (canvas->quad_count == BATCH_QUADS) {
        canvas_flush(canvas);
    }
    SDL_FPoint texels[] = {{uv.left, uv.top}, {uv.right, uv.top}, {uv.right, uv.bottom}, {uv.left, uv.bottom}};
    SDL_Vertex *vertices = &canvas->vertices[canvas->quad_count++ * 4];
    for (int i = 0; i < 4; i++) {
        vertices[i] = (SDL_Vertex){{quad->corners[i].x, quad->corners[i].y}, tint, texels[i]};
    }
}

static inline void use_texture(Canvas *canvas, SDL_Texture *texture, SDL_BlendMode mode)
{
    if (texture != canvas->batch_texture || mode != canvas->batch_blend) {
        canvas_flush(canvas);
        canvas->batch_texture = texture;
        canvas->batch_blend = mode;
    }
}

static inline Rect uv_of(const CachedTexture *cached)
{
    return (Rect){cached->part.left * cached->texel.x, cached->part.top * cached->texel.y,
                  cached->part.right * cached->texel.x, cached->part.bottom * cached->texel.y};
}

static inline SDL_Rect to_sdl_rect(Rect pixels)
{
    return (SDL_Rect){(int)pixels.left, (int)pixels.top, (int)rect_size(pixels).x, (int)rect_size(pixels).y};
}

static inline Imprint imprint_of(const CachedTexture *cached, Color color)
{
    return (Imprint){.texture = cached->texture, .part = to_sdl_rect(cached->part), .tint = to_sdl(color)};
}
