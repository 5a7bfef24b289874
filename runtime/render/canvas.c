#include "render/canvas.h"

#include "base/hash.h"

#include <stb_rect_pack.h>
#include <string.h>

enum {
    PAGE_SIDE = 2048,
    LARGEST_SHARED_SIDE = 700, // a larger stamp has a texture of its own
    MAX_TEXTURES = 64,
    STAMP_SLOTS = 16384, // kept at most half full
    BATCH_QUADS = 4096,
};

typedef struct {
    StampKey key;
    Stamp stamp;
} Slot;

struct Canvas {
    Arena arena;
    SDL_Renderer *renderer;
    Rect screen;
    Vec2 output, reserved;
    Vec2 offset, view_offset; // with the camera, and without
    float scale, view_scale;

    Slot slots[STAMP_SLOTS];
    int32_t stamp_count;
    SDL_Texture *textures[MAX_TEXTURES];
    int32_t texture_count;
    SDL_Texture *page; // the shared texture that is being filled
    stbrp_context packer;
    stbrp_node packer_nodes[PAGE_SIDE];

    SDL_Vertex vertices[BATCH_QUADS * 4];
    int indices[BATCH_QUADS * 6];
    int32_t quad_count, batch_count;
    SDL_Texture *batch_texture;
    SDL_BlendMode batch_blend;
};

Canvas *canvas_create(SDL_Renderer *renderer)
{
    static const int two_triangles[] = {0, 1, 2, 0, 2, 3};
    Arena arena = {0};
    Canvas *canvas = ARENA_NEW(&arena, Canvas, 1);
    canvas->arena = arena;
    canvas->renderer = renderer;
    for (int i = 0; i < COUNT_OF(canvas->indices); i++) {
        canvas->indices[i] = i / 6 * 4 + two_triangles[i % 6];
    }
    return canvas;
}

void canvas_destroy(Canvas *canvas)
{
    canvas_forget_stamps(canvas);
    Arena arena = canvas->arena;
    arena_free(&arena);
}

static SDL_Color to_sdl(Color color)
{
    return (SDL_Color){(Uint8)(color >> 24), (Uint8)(color >> 16), (Uint8)(color >> 8), (Uint8)color};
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
    SDL_RenderSetClipRect(canvas->renderer, &(SDL_Rect){(int)pixels.left, (int)pixels.top, (int)size.x, (int)size.y});
}

int32_t canvas_batch_count(const Canvas *canvas)
{
    return canvas->batch_count;
}

// The slot that holds `key`, or the empty one where it belongs.
static int32_t slot_for(const Canvas *canvas, StampKey key)
{
    for (uint64_t at = hash_chain((uintptr_t)key.subject, key.variant);; at++) {
        const StampKey *held = &canvas->slots[at % STAMP_SLOTS].key;
        if (!held->subject || (held->subject == key.subject && held->variant == key.variant)) {
            return (int32_t)(at % STAMP_SLOTS);
        }
    }
}

const Stamp *canvas_find_stamp(const Canvas *canvas, StampKey key)
{
    const Slot *slot = &canvas->slots[slot_for(canvas, key)];
    return slot->key.subject ? &slot->stamp : NULL;
}

void canvas_forget_stamps(Canvas *canvas)
{
    canvas_flush(canvas);
    while (canvas->texture_count > 0) {
        SDL_DestroyTexture(canvas->textures[--canvas->texture_count]);
    }
    memset(canvas->slots, 0, sizeof canvas->slots);
    canvas->stamp_count = 0;
    canvas->page = NULL;
}

static SDL_Texture *add_texture(Canvas *canvas, int width, int height)
{
    SDL_Texture *texture =
        SDL_CreateTexture(canvas->renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, width, height);
    if (texture) {
        SDL_SetTextureScaleMode(texture, SDL_ScaleModeLinear);
        canvas->textures[canvas->texture_count++] = texture;
    }
    return texture;
}

// Puts a bitmap on the shared page with its edge pixels repeated all round, so that filtering never reads a neighbour.
static void upload_shared(Canvas *canvas, Bitmap bitmap, Stamp *stamp)
{
    stbrp_rect place = {.w = bitmap.width + 2, .h = bitmap.height + 2};
    if (!canvas->page || !stbrp_pack_rects(&canvas->packer, &place, 1)) {
        canvas->page = add_texture(canvas, PAGE_SIDE, PAGE_SIDE);
        stbrp_init_target(&canvas->packer, PAGE_SIDE, PAGE_SIDE, canvas->packer_nodes, PAGE_SIDE);
        stbrp_pack_rects(&canvas->packer, &place, 1);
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
    SDL_UpdateTexture(canvas->page, &(SDL_Rect){place.x, place.y, place.w, place.h}, padded, place.w * 4);
    arena_free(&scratch);
    stamp->texture = canvas->page;
    stamp->uv = rect_at(vec_scale((Vec2){(float)place.x + 1, (float)place.y + 1}, 1.0F / PAGE_SIDE),
                        vec_scale(stamp->size, 1.0F / PAGE_SIDE));
}

static void upload_alone(Canvas *canvas, Bitmap bitmap, Stamp *stamp)
{
    stamp->texture = add_texture(canvas, bitmap.width, bitmap.height);
    stamp->uv = (Rect){0, 0, 1, 1};
    SDL_UpdateTexture(stamp->texture, NULL, bitmap.rgba, bitmap.width * 4);
    stamp->opaque = true;
    for (int32_t i = 0; i < bitmap.width * bitmap.height && stamp->opaque; i++) {
        stamp->opaque = bitmap.rgba[i * 4 + 3] == 0xff;
    }
}

const Stamp *canvas_add_stamp(Canvas *canvas, StampKey key, Bitmap bitmap, Vec2 origin)
{
    if (canvas->stamp_count == STAMP_SLOTS / 2 || canvas->texture_count == MAX_TEXTURES) {
        canvas_forget_stamps(canvas);
    }
    Slot *slot = &canvas->slots[slot_for(canvas, key)];
    *slot = (Slot){key, {.size = {(float)bitmap.width, (float)bitmap.height}, .origin = origin}};
    canvas->stamp_count++;
    if (bitmap.width > LARGEST_SHARED_SIDE || bitmap.height > LARGEST_SHARED_SIDE) {
        upload_alone(canvas, bitmap, &slot->stamp);
    } else if (bitmap.width > 0 && bitmap.height > 0) {
        upload_shared(canvas, bitmap, &slot->stamp);
    }
    return &slot->stamp;
}

// Whether any of a quad is on the output. One that is absurdly large is left out too, as SDL's software renderer would
// allocate all of it.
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

// `x` and `y` go from 0 to 1.
static Vec2 point_in(const Quad *quad, float x, float y)
{
    return vec_mix(vec_mix(quad->corners[0], quad->corners[1], x), vec_mix(quad->corners[3], quad->corners[2], x), y);
}

// SDL's software renderer multiplies a turned triangle's area by a texel's place in an int. So a large one is cut up.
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

static void use_texture(Canvas *canvas, SDL_Texture *texture, SDL_BlendMode mode)
{
    if (texture != canvas->batch_texture || mode != canvas->batch_blend) {
        canvas_flush(canvas);
        canvas->batch_texture = texture;
        canvas->batch_blend = mode;
    }
}

void canvas_draw(Canvas *canvas, const Stamp *stamp, Quad quad, Color color, Blend blend)
{
    SDL_Color tint = to_sdl(color);
    if (!stamp->texture || tint.a == 0 || !is_drawable(canvas, &quad)) {
        return;
    }
    SDL_BlendMode mode = blend == BLEND_ADD                ? SDL_BLENDMODE_ADD
                         : stamp->opaque && tint.a == 0xff ? SDL_BLENDMODE_NONE
                                                           : SDL_BLENDMODE_BLEND;
    use_texture(canvas, stamp->texture, mode);
    add_in_safe_pieces(canvas, &quad, stamp->uv, tint);
}

void canvas_draw_lit(Canvas *canvas, const Stamp *stamp, Quad quad, const Color colors[4])
{
    if (!stamp->texture || !is_drawable(canvas, &quad)) {
        return;
    }
    use_texture(canvas, stamp->texture, stamp->opaque ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    add_quad(canvas, &quad, stamp->uv, to_sdl(colors[0]));
    for (int i = 1; i < 4; i++) {
        canvas->vertices[(canvas->quad_count - 1) * 4 + i].color = to_sdl(colors[i]);
    }
}

void canvas_fill_triangle(Canvas *canvas, const Vec2 corners[3], Color color)
{
    use_texture(canvas, NULL, SDL_BLENDMODE_BLEND);
    add_quad(canvas, &(Quad){{corners[0], corners[1], corners[2], corners[2]}}, (Rect){0}, to_sdl(color));
}

void canvas_draw_part(Canvas *canvas, const Stamp *stamp, Rect part, Rect to, Color color)
{
    if (to.right <= to.left || to.bottom <= to.top || !stamp->texture) {
        return;
    }
    Stamp piece = *stamp;
    Vec2 texel = {rect_size(stamp->uv).x / stamp->size.x, rect_size(stamp->uv).y / stamp->size.y};
    piece.uv = (Rect){stamp->uv.left + part.left * texel.x, stamp->uv.top + part.top * texel.y,
                      stamp->uv.left + part.right * texel.x, stamp->uv.top + part.bottom * texel.y};
    Quad quad = {{{to.left, to.top}, {to.right, to.top}, {to.right, to.bottom}, {to.left, to.bottom}}};
    canvas_draw(canvas, &piece, quad, color, BLEND_NORMAL);
}
