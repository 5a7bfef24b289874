// Maps logical pixels to the output, and collects quads into batches for SDL.
#include "render/canvas/canvas.h"

#include "render/canvas/canvas_batch.h"

// The shorter side of the smallest phone, in CSS pixels.
#define SMALLEST_PHONE 320.0F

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
    return to_pixels(canvas, point);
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
    Rect pixels = canvas_snap(canvas, area);
    Vec2 size = rect_size(pixels);
    canvas->clip = pixels;
    SDL_RenderSetClipRect(canvas->renderer, &(SDL_Rect){(int)pixels.left, (int)pixels.top, (int)size.x, (int)size.y});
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
    Rect bounds = rect_around(quad->corners[0], (Vec2){0, 0});
    for (int i = 1; i < 4; i++) {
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
    Quad quad = {{{to.left, to.top}, {to.right, to.top}, {to.right, to.bottom}, {to.left, to.bottom}}};
    canvas_draw(canvas, &piece, quad, color, BLEND_NORMAL);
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
