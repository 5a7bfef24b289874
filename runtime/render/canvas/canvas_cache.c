// Keeps what the canvas prepares once and draws many times: decals and still pictures.
#include "render/canvas/canvas_batch.h"

static int32_t count_losses(const Canvas *canvas)
{
    return canvas->clearings + (canvas->blitter ? canvas->blitter->dropped : 0);
}

Decal canvas_make_decal(Canvas *canvas, const CachedTexture *cached, Rect box, Color color)
{
    Vec2 size = vec_scale(rect_size(box), canvas->scale);
    Decal decal = {
        cached->texture, uv_of(cached), vec_scale((Vec2){box.left, box.top}, canvas->scale), size, to_sdl(color), 0};
    if (float_max(size.x, size.y) > 4 * float_max(canvas->output.x, canvas->output.y)) {
        decal.texture = NULL;
    } else if (canvas->blitter && decal.texture) {
        Imprint imprint = imprint_of(cached, color);
        decal.size = (Vec2){float_max(roundf(size.x), 1), float_max(roundf(size.y), 1)};
        imprint.size = (SDL_Point){(int)decal.size.x, (int)decal.size.y};
        canvas_flush(canvas);
        decal.texture = blitter_print(canvas->blitter, imprint);
        decal.offset = vec_add(decal.offset, (Vec2){0.5F, 0.5F}); // SDL rounds down
        SDL_SetTextureBlendMode(decal.texture, SDL_BLENDMODE_BLEND);
    }
    decal.losses = count_losses(canvas);
    return decal;
}

bool canvas_put_decal(Canvas *canvas, const Decal *decal, Vec2 point)
{
    if (decal->losses != count_losses(canvas)) {
        return false;
    }
    Rect to = rect_at(vec_add(to_pixels(canvas, point), decal->offset), decal->size);
    if (!decal->texture || !rect_overlaps(to, rect_at((Vec2){0, 0}, canvas->output))) {
        return true;
    }
    if (canvas->blitter) {
        if (canvas->quad_count > 0) {
            canvas_flush(canvas);
        }
        SDL_RenderCopyF(canvas->renderer, decal->texture, NULL,
                        &(SDL_FRect){to.left, to.top, decal->size.x, decal->size.y});
    } else {
        Quad quad;
        rect_corners(to, quad.corners);
        use_texture(canvas, decal->texture, SDL_BLENDMODE_BLEND);
        add_quad(canvas, &quad, decal->uv, decal->tint);
    }
    return true;
}

static void paint_into(Canvas *canvas, const Kept *kept, Vec2 corner, CanvasPainter *paint, const void *context)
{
    Vec2 offset = canvas->offset;
    Vec2 output = canvas->output;
    SDL_SetRenderTarget(canvas->renderer, kept->texture);
    SDL_SetRenderDrawColor(canvas->renderer, 0, 0, 0, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(canvas->renderer);
    canvas->offset = vec_subtract(offset, corner);
    canvas->output = (Vec2){(float)kept->size.x, (float)kept->size.y};
    paint(context);
    canvas_flush(canvas);
    canvas->offset = offset;
    canvas->output = output;
    SDL_SetRenderTarget(canvas->renderer, NULL);
}

void canvas_draw_kept(Canvas *canvas, uint64_t key, Rect area, CanvasPainter *paint, const void *context)
{
    Vec2 corner = canvas_to_pixels(canvas, (Vec2){area.left, area.top});
    Vec2 size = vec_scale(rect_size(area), canvas->scale);
    SDL_Rect place = {(int)roundf(corner.x), (int)roundf(corner.y), (int)size.x, (int)size.y};
    Kept *kept = canvas->kept;
    canvas_flush(canvas);
    if (kept[0].key != key) {
        Kept other = kept[1];
        kept[1] = kept[0];
        kept[0] = other;
    }
    if (!kept->texture || kept->key != key || kept->size.x != place.w || kept->size.y != place.h) {
        if (kept->texture) {
            SDL_DestroyTexture(kept->texture);
        }
        *kept = (Kept){
            key,
            {place.w, place.h},
            SDL_CreateTexture(canvas->renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET, place.w, place.h)};
        if (!kept->texture) {
            paint(context);
            return;
        }
        paint_into(canvas, kept, corner, paint, context);
    }
    SDL_RenderCopy(canvas->renderer, kept->texture, NULL, &place);
}
