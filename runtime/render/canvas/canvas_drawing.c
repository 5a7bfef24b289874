// Makes a canvas and draws on it. It collects quads into batches for a GPU, or hands them to the rasterizer.
#include "render/canvas/canvas_state.h"

// A float cannot place a corner to a fraction of a pixel if it lies further from the output than this.
#define FARTHEST 0x1p20F

static SDL_Color to_sdl(Color color)
{
    return (SDL_Color){(Uint8)(color >> 24), (Uint8)(color >> 16), (Uint8)(color >> 8), (Uint8)color};
}

static void send_batch(Canvas *canvas)
{
    if (canvas->quad_count > 0) {
        if (canvas->batch_texture) {
            SDL_SetTextureBlendMode(canvas->batch_texture, canvas->batch_blend);
        } else {
            SDL_SetRenderDrawBlendMode(canvas->renderer, canvas->batch_blend);
        }
        SDL_RenderGeometry(canvas->renderer, canvas->batch_texture, canvas->vertices, canvas->quad_count * 4,
                           canvas->indices, canvas->quad_count * 6);
        canvas->quad_count = 0;
        canvas->batch_count++;
    }
}

static void add_quad(Canvas *canvas, const Quad *quad, Rect uv, SDL_Color tint)
{
    if (canvas->quad_count == BATCH_QUADS) {
        send_batch(canvas);
    }
    SDL_FPoint texels[] = {{uv.left, uv.top}, {uv.right, uv.top}, {uv.right, uv.bottom}, {uv.left, uv.bottom}};
    SDL_Vertex *vertices = &canvas->vertices[canvas->quad_count++ * 4];
    for (int i = 0; i < 4; i++) {
        vertices[i] = (SDL_Vertex){{quad->corners[i].x, quad->corners[i].y}, tint, texels[i]};
    }
}

static void use_texture(Canvas *canvas, SDL_Texture *texture, SDL_BlendMode mode)
{
    if (texture != canvas->batch_texture || mode != canvas->batch_blend) {
        send_batch(canvas);
        canvas->batch_texture = texture;
        canvas->batch_blend = mode;
    }
}

// An output pixel's middle may lie exactly between two pixels of a sharp texture. A GPU's choice would then vary with
// the quad's place, so the texture is read from a little further on. SDL refuses a place beyond its edge.
static Rect uv_of(const CachedTexture *cached)
{
    float lean = cached->is_sharp ? 1.0F / 1024 : 0;
    return (Rect){(cached->part.left + lean) * cached->texel.x, (cached->part.top + lean) * cached->texel.y,
                  float_min((cached->part.right + lean) * cached->texel.x, 1),
                  float_min((cached->part.bottom + lean) * cached->texel.y, 1)};
}

// Returns the part of a rectangle that is near enough to the output for its sides to be integers.
static PixelBox near_part(Rect pixels)
{
    return pixel_box_of(
        (Rect){float_clamp(pixels.left, -FARTHEST, FARTHEST), float_clamp(pixels.top, -FARTHEST, FARTHEST),
               float_clamp(pixels.right, -FARTHEST, FARTHEST), float_clamp(pixels.bottom, -FARTHEST, FARTHEST)});
}

static Brush brush_of(const CachedTexture *cached, Color color, Blend blend)
{
    return (Brush){cached->raster, pixel_box_of(cached->part), color, blend};
}

static bool is_blank(const CachedTexture *cached)
{
    return !cached->texture && !cached->raster;
}

Canvas *canvas_create(SDL_Renderer *renderer)
{
    static const int two_triangles[] = {0, 1, 2, 0, 2, 3};
    Arena arena = {0};
    Canvas *canvas = ARENA_NEW(&arena, Canvas, 1);
    canvas->arena = arena;
    canvas->renderer = renderer;
    canvas->density = 1;
    canvas->pixels_left = INFINITY;
    SDL_RendererInfo info = {0};
    SDL_GetRendererInfo(renderer, &info);
    if (info.flags & SDL_RENDERER_SOFTWARE) {
        canvas->rasterizer = rasterizer_create(&canvas->arena, lanes_widest());
    }
    canvas->cache = texture_cache_create(&canvas->arena, canvas->rasterizer ? NULL : renderer);
    for (int i = 0; i < COUNT_OF(canvas->indices); i++) {
        canvas->indices[i] = i / 6 * 4 + two_triangles[i % 6];
    }
    return canvas;
}

void canvas_destroy(Canvas *canvas)
{
    canvas_forget_textures(canvas);
    software_frame_close(&canvas->frame);
    Arena arena = canvas->arena;
    arena_free(&arena);
}

static void clear(Canvas *canvas, Color color)
{
    if (canvas->rasterizer) {
        rasterizer_draw_box(canvas->rasterizer, &(Brush){.color = color | 0xff},
                            near_part((Rect){0, 0, FARTHEST, FARTHEST}));
    } else {
        SDL_Color fill = to_sdl(color);
        SDL_SetRenderDrawColor(canvas->renderer, fill.r, fill.g, fill.b, SDL_ALPHA_OPAQUE);
        SDL_RenderClear(canvas->renderer);
    }
}

void canvas_begin(Canvas *canvas, Color background)
{
    canvas->batch_count = 0;
    canvas->clip = rect_at((Vec2){0, 0}, canvas->output);
    SDL_RenderSetClipRect(canvas->renderer, NULL);
    if (canvas->rasterizer) {
        rasterizer_end_frame(canvas->rasterizer);
        software_frame_fit(&canvas->frame, canvas->renderer);
        rasterizer_set_target(canvas->rasterizer, canvas->frame.raster);
    }
    clear(canvas, background);
}

void canvas_flush(Canvas *canvas)
{
    if (canvas->rasterizer) {
        rasterizer_flush(canvas->rasterizer);
        software_frame_show(&canvas->frame, canvas->renderer);
    } else {
        send_batch(canvas);
    }
}

void canvas_clip(Canvas *canvas, Rect area)
{
    canvas->clip = canvas_snap(canvas, area);
    PixelBox clip = near_part(canvas->clip);
    if (canvas->rasterizer) {
        rasterizer_clip(canvas->rasterizer, clip);
    } else {
        send_batch(canvas);
        SDL_RenderSetClipRect(canvas->renderer,
                              &(SDL_Rect){clip.left, clip.top, clip.right - clip.left, clip.bottom - clip.top});
    }
}

int32_t canvas_batch_count(const Canvas *canvas)
{
    return canvas->batch_count;
}

static void clear_cache(Canvas *canvas)
{
    if (canvas->rasterizer) {
        rasterizer_forget(canvas->rasterizer);
    } else {
        send_batch(canvas);
    }
    texture_cache_clear(canvas->cache);
    canvas->clearings++;
}

bool canvas_has_gpu(const Canvas *canvas)
{
    return !canvas->rasterizer;
}

const CachedTexture *canvas_find_texture(const Canvas *canvas, TextureKey key)
{
    return texture_cache_find(canvas->cache, key);
}

static TextureCache *cache_with_room(Canvas *canvas)
{
    if (texture_cache_is_full(canvas->cache)) {
        clear_cache(canvas);
    }
    return canvas->cache;
}

const CachedTexture *canvas_add_texture(Canvas *canvas, TextureKey key, Bitmap bitmap, Vec2 origin)
{
    return texture_cache_add(cache_with_room(canvas), key, bitmap, origin, false);
}

const CachedTexture *canvas_add_sharp_texture(Canvas *canvas, TextureKey key, Bitmap bitmap, Vec2 origin)
{
    return texture_cache_add(cache_with_room(canvas), key, bitmap, origin, true);
}

static void drop_kept(Kept *kept)
{
    if (kept->texture) {
        SDL_DestroyTexture(kept->texture);
    }
    raster_destroy(kept->raster);
    *kept = (Kept){0};
}

void canvas_forget_kept(Canvas *canvas)
{
    if (canvas->rasterizer) {
        rasterizer_flush(canvas->rasterizer); // the queue may draw from them
    }
    for (Kept *kept = canvas->kept; kept < canvas->kept + KEPT_PICTURES; kept++) {
        drop_kept(kept);
    }
}

void canvas_forget_textures(Canvas *canvas)
{
    clear_cache(canvas);
    canvas_forget_kept(canvas);
}

void canvas_limit_overdraw(Canvas *canvas, float times)
{
    canvas->pixels_left = times * float_max(canvas->output.x * canvas->output.y, 1);
}

float canvas_most_overdraw(const Canvas *canvas)
{
    return canvas->rasterizer ? 200 : 1000;
}

// Returns whether a box touches the output and is within the limit of overdraw, and counts it against that limit.
static bool admit_box(Canvas *canvas, Rect box)
{
    if (!rect_overlaps(box, rect_at((Vec2){0, 0}, canvas->output)) || canvas->pixels_left < 0) {
        return false;
    }
    Vec2 size = rect_size(box);
    canvas->pixels_left -= float_min(size.x, canvas->output.x) * float_min(size.y, canvas->output.y);
    return true;
}

// Does the same for a quad, which must have no corner that is too far away or is not a number.
static bool admit_quad(Canvas *canvas, const Quad *quad)
{
    Rect bounds = RECT_NOTHING;
    bool is_near = true;
    for (int i = 0; i < 4; i++) {
        bounds = rect_join(bounds, rect_around(quad->corners[i], (Vec2){0, 0}));
        is_near &= fabsf(quad->corners[i].x) + fabsf(quad->corners[i].y) < FARTHEST;
    }
    return is_near && admit_box(canvas, bounds);
}

void canvas_draw(Canvas *canvas, const CachedTexture *cached, Quad quad, Color color, Blend blend)
{
    SDL_Color tint = to_sdl(color);
    if (is_blank(cached) || tint.a == 0 || !admit_quad(canvas, &quad)) {
        return;
    }
    if (canvas->rasterizer) {
        Brush brush = brush_of(cached, color, blend);
        rasterizer_draw_quad(canvas->rasterizer, &brush, quad.corners, NULL);
        return;
    }
    SDL_BlendMode normal = cached->opaque && tint.a == 0xff ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND;
    use_texture(canvas, cached->texture, blend == BLEND_ADD ? SDL_BLENDMODE_ADD : normal);
    add_quad(canvas, &quad, uv_of(cached), tint);
}

void canvas_draw_joined(Canvas *canvas, const CachedTexture *cached, Quad quad, Color color)
{
    if (!canvas->rasterizer) {
        canvas_draw(canvas, cached, quad, color, BLEND_NORMAL);
    } else if (!is_blank(cached) && admit_quad(canvas, &quad)) {
        Brush brush = brush_of(cached, color, BLEND_NORMAL);
        rasterizer_draw_exact_quad(canvas->rasterizer, &brush, quad.corners, NULL);
    }
}

void canvas_draw_lit(Canvas *canvas, const CachedTexture *cached, Quad quad, const Color colors[4])
{
    if (is_blank(cached) || !admit_quad(canvas, &quad)) {
        return;
    }
    if (canvas->rasterizer) {
        Brush brush = brush_of(cached, COLOR_WHITE, BLEND_NORMAL);
        rasterizer_draw_quad(canvas->rasterizer, &brush, quad.corners, colors);
        return;
    }
    use_texture(canvas, cached->texture, cached->opaque ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    add_quad(canvas, &quad, uv_of(cached), to_sdl(colors[0]));
    for (int i = 1; i < 4; i++) {
        canvas->vertices[(canvas->quad_count - 1) * 4 + i].color = to_sdl(colors[i]);
    }
}

void canvas_fill_triangle(Canvas *canvas, const Vec2 corners[3], Color color)
{
    Quad quad = {{corners[0], corners[1], corners[2], corners[2]}};
    if (!admit_quad(canvas, &quad)) {
        return;
    }
    if (canvas->rasterizer) {
        rasterizer_draw_quad(canvas->rasterizer, &(Brush){.color = color}, quad.corners, NULL);
    } else {
        use_texture(canvas, NULL, SDL_BLENDMODE_BLEND);
        add_quad(canvas, &quad, (Rect){0}, to_sdl(color));
    }
}

void canvas_draw_part(Canvas *canvas, const CachedTexture *cached, Rect part, Rect to, Color color)
{
    if (to.right <= to.left || to.bottom <= to.top) {
        return;
    }
    CachedTexture piece = *cached;
    piece.part = rect_at((Vec2){cached->part.left + part.left, cached->part.top + part.top}, rect_size(part));
    canvas_draw(canvas, &piece, quad_of(to), color, BLEND_NORMAL);
}

void canvas_draw_flat(Canvas *canvas, const CachedTexture *cached, Rect part, Rect to, Color color)
{
    if (!canvas->rasterizer) {
        canvas_draw_part(canvas, cached, part, to, color);
        return;
    }
    PixelBox box = pixel_box_intersect(near_part(to), pixel_box_of(rect_at((Vec2){0, 0}, canvas->output)));
    if ((color & 0xff) && !pixel_box_is_empty(box) && admit_box(canvas, to)) {
        rasterizer_draw_box(canvas->rasterizer, &(Brush){.color = color}, box);
    }
}

void canvas_observe(Canvas *canvas, CanvasObserver *observer, void *context)
{
    canvas->observer = observer;
    canvas->observer_context = context;
}

void canvas_mark_text(Canvas *canvas, CanvasMark mark)
{
    if (canvas->observer) {
        mark.clip = canvas->clip;
        canvas->observer(canvas->observer_context, &mark);
    }
}

void canvas_mark(Canvas *canvas, MarkKind kind, Rect box)
{
    canvas_mark_text(canvas, (CanvasMark){.kind = kind, .box = canvas_snap(canvas, box), .text = ""});
}

Decal canvas_make_decal(Canvas *canvas, const CachedTexture *cached, Rect box, Color color, bool is_snapped)
{
    Decal decal = {.offset = vec_scale((Vec2){box.left, box.top}, canvas->scale),
                   .size = vec_scale(rect_size(box), canvas->scale),
                   .is_snapped = is_snapped,
                   .clearings = canvas->clearings};
    if (fabsf(decal.size.x) + fabsf(decal.size.y) < FARTHEST) {
        decal.texture = cached->texture;
        decal.uv = uv_of(cached);
        decal.brush = brush_of(cached, color, BLEND_NORMAL);
    }
    if (canvas->rasterizer || is_snapped) {
        decal.size = (Vec2){float_max(roundf(decal.size.x), 1), float_max(roundf(decal.size.y), 1)};
    }
    return decal;
}

bool canvas_put_decal(Canvas *canvas, const Decal *decal, Vec2 point)
{
    if (decal->clearings != canvas->clearings) {
        return false;
    }
    Vec2 corner = vec_add(vec_scale(point, canvas->scale), decal->offset);
    if (decal->is_snapped) {
        corner = (Vec2){pixel_round(corner.x), pixel_round(corner.y)};
    }
    Rect to = rect_at(vec_add(canvas->offset, corner), decal->size);
    if (!admit_box(canvas, to)) {
        return true;
    }
    if (decal->brush.picture) {
        // These sides are not negative, so a cast rounds them down.
        int32_t right = (int32_t)(to.right + 0.5F);
        int32_t bottom = (int32_t)(to.bottom + 0.5F);
        rasterizer_draw_box(canvas->rasterizer, &decal->brush,
                            (PixelBox){right - (int32_t)decal->size.x, bottom - (int32_t)decal->size.y, right, bottom});
    } else if (decal->texture) {
        Quad quad = quad_of(to);
        use_texture(canvas, decal->texture, SDL_BLENDMODE_BLEND);
        add_quad(canvas, &quad, decal->uv, to_sdl(decal->brush.color));
    }
    return true;
}

// Returns false if there can be no picture of that size.
static bool make_kept(Canvas *canvas, Kept *kept, uint64_t key, SDL_Point size)
{
    if (canvas->rasterizer) {
        rasterizer_flush(canvas->rasterizer); // the queue may draw from the old picture
    }
    drop_kept(kept);
    *kept = (Kept){.key = key, .size = size};
    if (!canvas->rasterizer) {
        kept->texture =
            SDL_CreateTexture(canvas->renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET, size.x, size.y);
    } else if (size.x > 0 && size.y > 0) {
        kept->raster = raster_create(size.x, size.y);
    }
    return kept->texture || kept->raster;
}

static void paint_into(Canvas *canvas, const Kept *kept, Vec2 corner, CanvasPainter *paint, const void *context)
{
    Vec2 offset = canvas->offset;
    Vec2 output = canvas->output;
    if (canvas->rasterizer) {
        rasterizer_set_target(canvas->rasterizer, *kept->raster);
    } else {
        SDL_SetRenderTarget(canvas->renderer, kept->texture);
    }
    clear(canvas, COLOR_BLACK);
    canvas->offset = vec_subtract(offset, corner);
    canvas->output = (Vec2){(float)kept->size.x, (float)kept->size.y};
    paint(context);
    canvas->offset = offset;
    canvas->output = output;
    if (canvas->rasterizer) {
        rasterizer_set_target(canvas->rasterizer, canvas->frame.raster);
        rasterizer_clip(canvas->rasterizer, near_part(canvas->clip));
        raster_find_runs(kept->raster);
    } else {
        send_batch(canvas);
        SDL_SetRenderTarget(canvas->renderer, NULL);
    }
}

void canvas_draw_kept(Canvas *canvas, uint64_t key, Rect area, CanvasPainter *paint, const void *context)
{
    Vec2 corner = canvas_snap_point(canvas, (Vec2){area.left, area.top});
    Vec2 size = vec_scale(rect_size(area), canvas->scale);
    SDL_Rect place = {(int)corner.x, (int)corner.y, (int)size.x, (int)size.y};
    Kept *kept = canvas->kept;
    send_batch(canvas);
    if (kept[0].key != key) {
        Kept other = kept[1];
        kept[1] = kept[0];
        kept[0] = other;
    }
    if ((!kept->texture && !kept->raster) || kept->key != key || kept->size.x != place.w || kept->size.y != place.h) {
        if (!make_kept(canvas, kept, key, (SDL_Point){place.w, place.h})) {
            paint(context);
            return;
        }
        paint_into(canvas, kept, corner, paint, context);
    }
    if (kept->raster) {
        rasterizer_draw_box(canvas->rasterizer,
                            &(Brush){kept->raster, raster_box(kept->raster), COLOR_WHITE, BLEND_NORMAL},
                            (PixelBox){place.x, place.y, place.x + place.w, place.y + place.h});
    } else {
        SDL_RenderCopy(canvas->renderer, kept->texture, NULL, &place);
    }
}
