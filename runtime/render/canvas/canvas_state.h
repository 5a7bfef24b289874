// The members of a Canvas. Only canvas_drawing.c and canvas_view.c include this, and together they implement canvas.h.
#pragma once

#include "render/canvas/canvas.h"
#include "render/canvas/rasterizer.h"
#include "render/canvas/software_frame.h"

enum { BATCH_QUADS = 4096, KEPT_PICTURES = 2 };

// A still picture that canvas_draw_kept has painted.
typedef struct {
    uint64_t key;
    SDL_Point size;
    SDL_Texture *texture; // only with a GPU
    Raster *raster;       // only without one
} Kept;

struct Canvas {
    Arena arena;
    SDL_Renderer *renderer;
    Rect screen;
    Vec2 output, reserved;
    Vec2 offset, view_offset; // with the camera, and without; both are whole numbers
    float scale, view_scale;
    float density;     // output pixels to a CSS pixel
    Rect clip;         // in output pixels
    float pixels_left; // that may still be covered; see canvas_limit_overdraw

    CanvasObserver *observer;
    void *observer_context;

    TextureCache *cache;
    int32_t clearings;        // how many times the texture cache has been cleared
    Kept kept[KEPT_PICTURES]; // the latest first

    Rasterizer *rasterizer; // NULL with a GPU
    SoftwareFrame frame;

    SDL_Vertex vertices[BATCH_QUADS * 4];
    int indices[BATCH_QUADS * 6];
    int32_t quad_count, batch_count;
    SDL_Texture *batch_texture;
    SDL_BlendMode batch_blend;
};
