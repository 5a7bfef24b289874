// Queues what is drawn, each shape in its quickest form, and then draws the queue one band of rows at a time. A band
// stays in the processor's cache while all its layers are drawn, which a whole frame would not.
#include "render/canvas/rasterizer.h"

#include "render/canvas/scaled_cache.h"
#include "render/canvas/spans.h"

#include <stdlib.h>
#include <string.h>

enum { QUEUE_SIZE = 32768, BAND_ROWS = 32 };

typedef enum { COMMAND_COPY, COMMAND_BOX, COMMAND_QUAD, COMMAND_LIT_QUAD } CommandKind;

typedef struct {
    Vec2 corners[4];
    Color lights[4];
} QueuedQuad;

typedef struct {
    Brush brush;
    CommandKind kind;
    PixelBox shown; // nothing is drawn outside it
    union {
        struct {
            int32_t x, y;
        } shift; // for a copy, as in CopyJob
        PixelBox box;
        int32_t quad; // an index in `quads`
    };
} Command;

struct Rasterizer {
    Lanes lanes;
    Raster target;
    PixelBox clip;
    ScaledCache *scaled;
    Command *commands;
    QueuedQuad *quads;
    int32_t count, quad_count;
};

Rasterizer *rasterizer_create(Arena *arena, Lanes lanes)
{
    Rasterizer *rasterizer = ARENA_NEW(arena, Rasterizer, 1);
    rasterizer->lanes = lanes;
    rasterizer->scaled = scaled_cache_create(arena, lanes);
    rasterizer->commands = arena_reserve(arena, QUEUE_SIZE, sizeof(Command));
    rasterizer->quads = arena_reserve(arena, QUEUE_SIZE, sizeof(QueuedQuad));
    return rasterizer;
}

void rasterizer_set_target(Rasterizer *rasterizer, Raster target)
{
    rasterizer_flush(rasterizer);
    rasterizer->target = target;
    rasterizer->clip = raster_box(&target);
}

void rasterizer_clip(Rasterizer *rasterizer, PixelBox clip)
{
    rasterizer->clip = pixel_box_intersect(clip, raster_box(&rasterizer->target));
}

// Returns NULL if nothing of `bounds` is shown.
static Command *add_command(Rasterizer *rasterizer, const Brush *brush, CommandKind kind, PixelBox bounds)
{
    PixelBox shown = pixel_box_intersect(bounds, rasterizer->clip);
    if (pixel_box_is_empty(shown)) {
        return NULL;
    }
    if (rasterizer->count == QUEUE_SIZE) {
        rasterizer_flush(rasterizer);
    }
    Command *command = &rasterizer->commands[rasterizer->count++];
    command->brush = *brush;
    command->kind = kind;
    command->shown = shown;
    return command;
}

static int64_t area_of(PixelBox box)
{
    return (int64_t)(box.right - box.left) * (box.bottom - box.top);
}

void rasterizer_draw_box(Rasterizer *rasterizer, const Brush *brush, PixelBox box)
{
    int32_t width = box.right - box.left;
    int32_t height = box.bottom - box.top;
    int32_t left = width < 0 ? box.right : box.left;
    int32_t top = height < 0 ? box.bottom : box.top;
    PixelBox bounds = {left, top, left + abs(width), top + abs(height)};
    Command *command = add_command(rasterizer, brush, COMMAND_BOX, bounds);
    if (!command) {
        return;
    }
    command->box = box;
    PixelBox part = brush->part;
    const Raster *ready = brush->picture;
    if (ready && (width != part.right - part.left || height != part.bottom - part.top)) {
        ready = scaled_cache_find(rasterizer->scaled, brush, width, height, area_of(command->shown));
        part = (PixelBox){0, 0, abs(width), abs(height)};
    }
    if (ready) {
        command->kind = COMMAND_COPY;
        command->brush.picture = ready;
        command->brush.part = part;
        command->shift.x = part.left - left;
        command->shift.y = part.top - top;
    }
}

// Rounds the length and the middle, and not the ends, so that a moving picture keeps its size. `length` may be
// negative.
static void round_ends(float middle, float length, int32_t *from, int32_t *to)
{
    int32_t pixels = (int32_t)float_max(fabsf(length) + 0.5F, 1);
    int32_t first = (int32_t)floorf(middle - (float)pixels / 2 + 0.5F);
    *from = length < 0 ? first + pixels : first;
    *to = length < 0 ? first : first + pixels;
}

static bool is_upright(const Vec2 corners[4])
{
    return fabsf(corners[1].y - corners[0].y) < 0.5F && fabsf(corners[2].y - corners[3].y) < 0.5F &&
           fabsf(corners[3].x - corners[0].x) < 0.5F && fabsf(corners[2].x - corners[1].x) < 0.5F;
}

void rasterizer_draw_exact_quad(Rasterizer *rasterizer, const Brush *brush, const Vec2 corners[4], const Color *lights)
{
    Rect bounds = RECT_NOTHING;
    for (int32_t i = 0; i < 4; i++) {
        bounds = rect_join(bounds, rect_around(corners[i], (Vec2){1, 1}));
    }
    Command *command = add_command(rasterizer, brush, lights ? COMMAND_LIT_QUAD : COMMAND_QUAD, pixel_box_of(bounds));
    if (command) {
        command->quad = rasterizer->quad_count++;
        QueuedQuad *quad = &rasterizer->quads[command->quad];
        memcpy(quad->corners, corners, sizeof quad->corners);
        if (lights) {
            memcpy(quad->lights, lights, sizeof quad->lights);
        }
    }
}

void rasterizer_draw_quad(Rasterizer *rasterizer, const Brush *brush, const Vec2 corners[4], const Color *lights)
{
    if (brush->picture && !lights && is_upright(corners)) {
        Vec2 middle = vec_mix(corners[0], corners[2], 0.5F);
        PixelBox box;
        round_ends(middle.x, corners[1].x - corners[0].x, &box.left, &box.right);
        round_ends(middle.y, corners[3].y - corners[0].y, &box.top, &box.bottom);
        rasterizer_draw_box(rasterizer, brush, box);
        return;
    }
    rasterizer_draw_exact_quad(rasterizer, brush, corners, lights);
}

static void draw_in_band(const Rasterizer *rasterizer, const Command *command, PixelBox band)
{
    SpanTarget target = {&rasterizer->target, pixel_box_intersect(command->shown, band), rasterizer->lanes};
    if (command->kind == COMMAND_COPY) {
        pixels_copy(target.lanes,
                    &(CopyJob){target.raster, &command->brush, target.clip, command->shift.x, command->shift.y});
    } else if (command->kind == COMMAND_BOX) {
        spans_draw_box(&target, &command->brush, command->box);
    } else {
        const QueuedQuad *quad = &rasterizer->quads[command->quad];
        spans_draw_quad(&target, &command->brush, quad->corners,
                        command->kind == COMMAND_LIT_QUAD ? quad->lights : NULL);
    }
}

void rasterizer_flush(Rasterizer *rasterizer)
{
    const Command *end = rasterizer->commands + rasterizer->count;
    for (int32_t top = 0; top < rasterizer->target.height; top += BAND_ROWS) {
        PixelBox band = {0, top, rasterizer->target.width, top + BAND_ROWS};
        for (const Command *command = rasterizer->commands; command < end; command++) {
            // This is one test and not two, because the processor could not predict the first of them.
            if (((command->shown.top - band.bottom) & (band.top - command->shown.bottom)) < 0) {
                draw_in_band(rasterizer, command, band);
            }
        }
    }
    rasterizer->count = 0;
    rasterizer->quad_count = 0;
}

void rasterizer_end_frame(Rasterizer *rasterizer)
{
    rasterizer_flush(rasterizer);
    scaled_cache_age(rasterizer->scaled);
}

void rasterizer_forget(Rasterizer *rasterizer)
{
    rasterizer_flush(rasterizer);
    scaled_cache_clear(rasterizer->scaled);
}
