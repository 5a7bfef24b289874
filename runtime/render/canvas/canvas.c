// Maps logical pixels to the output, and collects quads into batches for SDL.
#include "render/canvas/canvas.h"

#include "render/canvas/blitter.h"

// The shorter side of the smallest phone, in CSS pixels.
#define SMALLEST_PHONE 320.0F

enum { BATCH_QUADS = 4096, KEPT_PICTURES = 2 };

// A still picture that canvas_draw_kept has painted.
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

static SDL_Color to_sdl(Color color)
{
    return (SDL_Color){(Uint8)(color >> 24), (Uint8)(color >> 16), (Uint8)(color >> 8), (Uint8)color};
}

static void add_quad(Canvas *canvas, const Quad *quad, Rect uv, SDL_Color tint)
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

static void use_texture(Canvas *canvas, SDL_Texture *texture, SDL_BlendMode mode)
{
    if (texture != canvas->batch_texture || mode != canvas->batch_blend) {
        canvas_flush(canvas);
        canvas->batch_texture = texture;
        canvas->batch_blend = mode;
    }
}

static Rect uv_of(const CachedTexture *cached)
{
    return (Rect){cached->part.left * cached->texel.x, cached->part.top * cached->texel.y,
                  cached->part.right * cached->texel.x, cached->part.bottom * cached->texel.y};
}

static SDL_Rect to_sdl_rect(Rect pixels)
{
    return (SDL_Rect){(int)pixels.left, (int)pixels.top, (int)rect_size(pixels).x, (int)rect_size(pixels).y};
}

static Imprint imprint_of(const CachedTexture *cached, Color color)
{
    return (Imprint){.texture = cached->texture, .part = to_sdl_rect(cached->part), .tint = to_sdl(color)};
}

Canvas *canvas_create(SDL_Renderer *renderer)
{
    static const int two_triangles[] = {0, 1, 2, 0, 2, 3};
    Arena arena = {0};
    Canvas *canvas = ARENA_NEW(&arena, Canvas, 1);
    canvas->arena = arena;
    canvas->renderer = renderer;
    canvas->density = 1;
    canvas->cache = texture_cache_create(&canvas->arena, renderer);
    SDL_RendererInfo info = {0};
    SDL_GetRendererInfo(renderer, &info);
    if (info.flags & SDL_RENDERER_SOFTWARE) {
        canvas->blitter = ARENA_NEW(&canvas->arena, Blitter, 1);
        canvas->blitter->renderer = renderer;
    }
    for (int i = 0; i < COUNT_OF(canvas->indices); i++) {
        canvas->indices[i] = i / 6 * 4 + two_triangles[i % 6];
    }
    return canvas;
}

void canvas_destroy(Canvas *canvas)
{
    canvas_forget_textures(canvas);
    Arena arena = canvas->arena;
    arena_free(&arena);
}

Vec2 canvas_whole_size(const Canvas *canvas)
{
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(canvas->renderer, &width, &height);
    return (Vec2){float_max((float)width, 1), float_max((float)height, 1)};
}

void canvas_reserve(Canvas *canvas, Vec2 pixels)
{
    canvas->reserved = pixels;
}

static Vec2 output_size(const Canvas *canvas)
{
    return vec_subtract(canvas_whole_size(canvas), canvas->reserved);
}

float canvas_scale_for(const Canvas *canvas, View view)
{
    Vec2 output = output_size(canvas);
    return float_min(output.x / rect_size(view.area).x, output.y / rect_size(view.area).y);
}

void canvas_fit(Canvas *canvas, View view)
{
    float scale = canvas_scale_for(canvas, view);
    canvas->screen = view.area;
    canvas->output = output_size(canvas);
    Vec2 spare = vec_subtract(canvas->output, vec_scale(rect_size(view.area), scale));
    canvas->view_scale = scale;
    canvas->view_offset =
        (Vec2){roundf(spare.x / 2 - view.area.left * scale), roundf(spare.y * view.anchor_y - view.area.top * scale)};
    canvas_look_back(canvas);
}

void canvas_look(Canvas *canvas, Vec2 from, Vec2 to, float zoom)
{
    canvas->scale = canvas->view_scale * zoom;
    Vec2 offset =
        vec_subtract(vec_add(canvas->view_offset, vec_scale(to, canvas->view_scale)), vec_scale(from, canvas->scale));
    canvas->offset = (Vec2){roundf(offset.x), roundf(offset.y)};
}

void canvas_look_back(Canvas *canvas)
{
    canvas->scale = canvas->view_scale;
    canvas->offset = canvas->view_offset;
}

void canvas_shift(Canvas *canvas, Vec2 by)
{
    canvas->offset = vec_add(canvas->offset, vec_scale(by, canvas->scale));
}

void canvas_begin(Canvas *canvas, Color background)
{
    canvas->batch_count = 0;
    SDL_Color clear = to_sdl(background);
    SDL_RenderSetClipRect(canvas->renderer, NULL);
    canvas->clip = rect_at((Vec2){0, 0}, canvas->output);
    SDL_SetRenderDrawColor(canvas->renderer, clear.r, clear.g, clear.b, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(canvas->renderer);
}

void canvas_flush(Canvas *canvas)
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

Rect canvas_screen(const Canvas *canvas)
{
    return canvas->screen;
}

Rect canvas_output(const Canvas *canvas)
{
    return rect_at(vec_scale(canvas->offset, -1 / canvas->scale), vec_scale(canvas->output, 1 / canvas->scale));
}

Rect canvas_whole(const Canvas *canvas)
{
    return rect_at(vec_scale(canvas->offset, -1 / canvas->scale),
                   vec_scale(canvas_whole_size(canvas), 1 / canvas->scale));
}

float canvas_scale(const Canvas *canvas)
{
    return canvas->scale;
}

Vec2 canvas_to_pixels(const Canvas *canvas, Vec2 point)
{
    return vec_add(canvas->offset, vec_scale(point, canvas->scale));
}

Quad canvas_line_quad(const Canvas *canvas, Vec2 from, Vec2 to, float width)
{
    Vec2 along = vec_subtract(to, from);
    Vec2 side = vec_scale((Vec2){-along.y, along.x}, width / 2 / float_max(vec_length(along), 0.001F));
    return (Quad){{canvas_to_pixels(canvas, vec_subtract(to, side)), canvas_to_pixels(canvas, vec_add(to, side)),
                   canvas_to_pixels(canvas, vec_add(from, side)), canvas_to_pixels(canvas, vec_subtract(from, side))}};
}

void canvas_set_density(Canvas *canvas, float density)
{
    canvas->density = density;
}

float canvas_density(const Canvas *canvas)
{
    return canvas->density;
}

float canvas_css_pixel(const Canvas *canvas)
{
    return float_min(canvas->density, float_min(canvas->output.x, canvas->output.y) / SMALLEST_PHONE) / canvas->scale;
}

Rect canvas_snap(const Canvas *canvas, Rect rect)
{
    Vec2 first = canvas_to_pixels(canvas, (Vec2){rect.left, rect.top});
    Vec2 last = canvas_to_pixels(canvas, (Vec2){rect.right, rect.bottom});
    return (Rect){roundf(first.x), roundf(first.y), roundf(last.x), roundf(last.y)};
}

void canvas_clip(Canvas *canvas, Rect area)
{
    canvas_flush(canvas);
    canvas->clip = canvas_snap(canvas, area);
    SDL_Rect clip = to_sdl_rect(canvas->clip);
    SDL_RenderSetClipRect(canvas->renderer, &clip);
}

int32_t canvas_batch_count(const Canvas *canvas)
{
    return canvas->batch_count;
}

static void clear_cache(Canvas *canvas)
{
    canvas_flush(canvas);
    if (canvas->blitter) {
        blitter_forget(canvas->blitter);
    }
    texture_cache_clear(canvas->cache);
    canvas->clearings++;
}

bool canvas_has_gpu(const Canvas *canvas)
{
    return !canvas->blitter;
}

const CachedTexture *canvas_find_texture(const Canvas *canvas, TextureKey key)
{
    return texture_cache_find(canvas->cache, key);
}

const CachedTexture *canvas_add_texture(Canvas *canvas, TextureKey key, Bitmap bitmap, Vec2 origin)
{
    if (texture_cache_is_full(canvas->cache)) {
        clear_cache(canvas);
    }
    return texture_cache_add(canvas->cache, key, bitmap, origin);
}

void canvas_forget_textures(Canvas *canvas)
{
    clear_cache(canvas);
    for (Kept *kept = canvas->kept; kept < canvas->kept + KEPT_PICTURES; kept++) {
        if (kept->texture) {
            SDL_DestroyTexture(kept->texture);
        }
        *kept = (Kept){0};
    }
}

// Returns whether any part of a quad is on the output. A huge quad is left out too, because SDL's software renderer
// would allocate all of it.
static bool is_drawable(const Canvas *canvas, const Quad *quad)
{
    Rect bounds = RECT_NOTHING;
    for (int i = 0; i < 4; i++) {
        bounds = rect_join(bounds, rect_around(quad->corners[i], (Vec2){0, 0}));
    }
    Rect output = rect_at((Vec2){0, 0}, canvas->output);
    Vec2 size = rect_size(bounds);
    return rect_overlaps(bounds, output) && float_max(size.x, size.y) < 4 * float_max(output.right, output.bottom);
}

// `x` and `y` go from 0 to 1.
static Vec2 point_in(const Quad *quad, float x, float y)
{
    return vec_mix(vec_mix(quad->corners[0], quad->corners[1], x), vec_mix(quad->corners[3], quad->corners[2], x), y);
}

// SDL's software renderer multiplies a turned triangle's area by a texel's place in an int. A large quad would overflow
// that, so it is cut up.
static void add_in_safe_pieces(Canvas *canvas, const Quad *quad, Rect uv, SDL_Color tint)
{
    const float longest = 256;
    Vec2 across = vec_subtract(quad->corners[1], quad->corners[0]);
    Vec2 down = vec_subtract(quad->corners[3], quad->corners[0]);
    bool is_upright = across.x > 0 && across.y == 0 && down.x == 0 && down.y > 0;
    if (is_upright || fabsf(across.x * down.y - across.y * down.x) <= longest * longest) {
        add_quad(canvas, quad, uv, tint);
        return;
    }
    int32_t columns = (int32_t)(vec_length(across) / longest) + 1;
    int32_t rows = (int32_t)(vec_length(down) / longest) + 1;
    for (int32_t row = 0; row < rows; row++) {
        for (int32_t column = 0; column < columns; column++) {
            Rect share = {(float)column / (float)columns, (float)row / (float)rows,
                          (float)(column + 1) / (float)columns, (float)(row + 1) / (float)rows};
            Quad piece = {{point_in(quad, share.left, share.top), point_in(quad, share.right, share.top),
                           point_in(quad, share.right, share.bottom), point_in(quad, share.left, share.bottom)}};
            Rect piece_uv = {float_mix(uv.left, uv.right, share.left), float_mix(uv.top, uv.bottom, share.top),
                             float_mix(uv.left, uv.right, share.right), float_mix(uv.top, uv.bottom, share.bottom)};
            add_quad(canvas, &piece, piece_uv, tint);
        }
    }
}

void canvas_draw(Canvas *canvas, const CachedTexture *cached, Quad quad, Color color, Blend blend)
{
    SDL_Color tint = to_sdl(color);
    if (!cached->texture || tint.a == 0 || !is_drawable(canvas, &quad)) {
        return;
    }
    SDL_BlendMode normal = cached->opaque && tint.a == 0xff ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND;
    SDL_BlendMode mode = blend == BLEND_ADD ? SDL_BLENDMODE_ADD : normal;
    if (canvas->blitter) {
        canvas_flush(canvas);
    }
    if (!canvas->blitter || !blitter_draw(canvas->blitter, imprint_of(cached, color), quad.corners, mode)) {
        use_texture(canvas, cached->texture, mode);
        add_in_safe_pieces(canvas, &quad, uv_of(cached), tint);
    }
}

void canvas_draw_lit(Canvas *canvas, const CachedTexture *cached, Quad quad, const Color colors[4])
{
    if (!cached->texture || !is_drawable(canvas, &quad)) {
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
    use_texture(canvas, NULL, SDL_BLENDMODE_BLEND);
    add_quad(canvas, &(Quad){{corners[0], corners[1], corners[2], corners[2]}}, (Rect){0}, to_sdl(color));
}

void canvas_draw_part(Canvas *canvas, const CachedTexture *cached, Rect part, Rect to, Color color)
{
    if (to.right <= to.left || to.bottom <= to.top || !cached->texture) {
        return;
    }
    CachedTexture piece = *cached;
    piece.part = rect_at((Vec2){cached->part.left + part.left, cached->part.top + part.top}, rect_size(part));
    canvas_draw(canvas, &piece, quad_of(to), color, BLEND_NORMAL);
}

void canvas_draw_flat(Canvas *canvas, const CachedTexture *cached, Rect part, Rect to, Color color)
{
    Rect output = rect_at((Vec2){0, 0}, canvas->output);
    if (!canvas->blitter) {
        canvas_draw_part(canvas, cached, part, to, color);
    } else if ((color & 0xff) && to.left < to.right && to.top < to.bottom && rect_overlaps(to, output)) {
        SDL_Color fill = to_sdl(color);
        SDL_Rect place = to_sdl_rect((Rect){float_max(to.left, 0), float_max(to.top, 0),
                                            float_min(to.right, output.right), float_min(to.bottom, output.bottom)});
        canvas_flush(canvas);
        SDL_SetRenderDrawColor(canvas->renderer, fill.r, fill.g, fill.b, fill.a);
        SDL_SetRenderDrawBlendMode(canvas->renderer, fill.a == 0xff ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
        SDL_RenderFillRect(canvas->renderer, &place);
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

// Returns a number that changes whenever a texture that a decal may use is destroyed.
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
    Rect to = rect_at(vec_add(canvas_to_pixels(canvas, point), decal->offset), decal->size);
    if (!decal->texture || !rect_overlaps(to, rect_at((Vec2){0, 0}, canvas->output))) {
        return true;
    }
    if (canvas->blitter) {
        canvas_flush(canvas);
        SDL_RenderCopyF(canvas->renderer, decal->texture, NULL,
                        &(SDL_FRect){to.left, to.top, decal->size.x, decal->size.y});
    } else {
        Quad quad = quad_of(to);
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
