// Uploads each frame of a sprite at a suitable size, and draws it as a quad.
#include "render/sprite_renderer.h"

#include <string.h>

enum { STAND_IN_SIDE = 48, SMALLEST_LARGEST_SIDE = 64 };

// Decoding this many pixels takes about a quarter of a second.
enum { MOST_DECODED_PIXELS = 32 << 20 };

void sprite_renderer_open(SpriteRenderer *sprites, const Content *content, Canvas *canvas, Diagnostics *diagnostics)
{
    *sprites = (SpriteRenderer){.content = content,
                                .canvas = canvas,
                                .images = image_cache_open(content->assets, diagnostics),
                                .largest_side = CUT_LARGEST_SIDE,
                                .decode_budget = MOST_DECODED_PIXELS,
                                .upload_budget = (int64_t)TEXTURE_CACHE_BUDGET_MIB << 20};
}

void sprite_renderer_begin_frame(SpriteRenderer *sprites)
{
    if (sprites->has_postponed) {
        canvas_forget_kept(sprites->canvas); // a postponed picture may be missing from them
    } else {
        sprites->uploaded_bytes = 0;
    }
    sprites->has_postponed = false;
    sprites->decoded_pixels = 0;
}

void sprite_renderer_close(SpriteRenderer *sprites)
{
    canvas_forget_textures(sprites->canvas);
    image_cache_close(&sprites->images);
}

// The stand-in is a crossed box, which can't be taken for art and doesn't hide what is behind it.
static const CachedTexture *stand_in_texture(Canvas *canvas)
{
    static const unsigned char ink[] = {0xff, 0x50, 0xe0, 0xff};
    static const unsigned char wash[] = {0xff, 0x50, 0xe0, 0x30};
    TextureKey key = {ink, 0};
    const CachedTexture *cached = canvas_find_texture(canvas, key);
    if (cached) {
        return cached;
    }
    unsigned char rgba[STAND_IN_SIDE][STAND_IN_SIDE][4];
    for (int y = 0; y < STAND_IN_SIDE; y++) {
        for (int x = 0; x < STAND_IN_SIDE; x++) {
            int from_side = SDL_min(x, STAND_IN_SIDE - 1 - x);
            int from_end = SDL_min(y, STAND_IN_SIDE - 1 - y);
            memcpy(rgba[y][x], from_side < 2 || from_end < 2 || abs(from_side - from_end) < 2 ? ink : wash, 4);
        }
    }
    return canvas_add_texture(canvas, key, (Bitmap){rgba[0][0], STAND_IN_SIDE, STAND_IN_SIDE}, (Vec2){0, 0});
}

// If the textures of one frame do not fit in the texture cache, every frame would decode and upload them all again. The
// largest pictures then get half the detail, which they keep until the content is loaded again.
static void count_upload(SpriteRenderer *sprites, const Frame *frame, Bitmap bitmap)
{
    sprites->uploaded_bytes += (int64_t)bitmap.width * bitmap.height * BYTES_IN_A_PIXEL;
    if (sprites->uploaded_bytes <= sprites->upload_budget || sprites->largest_side <= SMALLEST_LARGEST_SIDE) {
        return;
    }
    sprites->uploaded_bytes = 0;
    sprites->largest_side /= 2;
    Diagnostics *diagnostics = sprites->images.diagnostics;
    const char *message =
        arena_format(&diagnostics->arena,
                     "with this image, the pictures that are drawn at one time need more than %d MiB of "
                     "memory, so each is drawn from at most %d pixels a side",
                     (int)(sprites->upload_budget >> 20), sprites->largest_side);
    diagnostics_add(diagnostics, (Diagnostic){.severity = SEVERITY_WARNING,
                                              .code = "limit",
                                              .file = sprites->content->assets->images[frame->image].file.shown,
                                              .message = message});
}

// Linear filtering skips pixels, and so sparkles, when it shrinks by more than half. A frame that is drawn much smaller
// than its art gets a cached texture that has been halved as often as needed.
static const CachedTexture *frame_texture(SpriteRenderer *sprites, const Frame *frame, Quad quad)
{
    const Cut *cut = image_cache_find(&sprites->images, frame);
    if (!cut) {
        return stand_in_texture(sprites->canvas);
    }
    Vec2 drawn = {vec_length(vec_subtract(quad.corners[1], quad.corners[0])),
                  vec_length(vec_subtract(quad.corners[3], quad.corners[0]))};
    int32_t halvings = cut_count_halvings(cut, drawn, sprites->largest_side);
    TextureKey key = {cut, (uint64_t)halvings};
    const CachedTexture *cached = canvas_find_texture(sprites->canvas, key);
    if (cached) {
        return cached;
    }
    if (sprites->may_postpone && sprites->decoded_pixels > sprites->decode_budget) {
        static const CachedTexture blank = {0};
        sprites->has_postponed = true;
        return &blank;
    }
    Arena scratch = {0};
    int32_t decodings = sprites->images.decodings;
    Bitmap bitmap = image_cache_cut(&sprites->images, frame, halvings, &scratch);
    if (sprites->images.decodings > decodings) {
        const Assets *assets = sprites->content->assets;
        sprites->decoded_pixels += (int64_t)assets->images[frame->image].width * assets->images[frame->image].height;
    }
    cached = bitmap.rgba ? canvas_add_texture(sprites->canvas, key, bitmap, (Vec2){0, 0})
                         : stand_in_texture(sprites->canvas);
    count_upload(sprites, frame, bitmap);
    arena_free(&scratch);
    return cached;
}

void sprite_renderer_draw_quad(SpriteRenderer *sprites, const Frame *frame, Quad quad, Color color, Blend blend)
{
    if (color & 0xff) {
        canvas_draw(sprites->canvas, frame_texture(sprites, frame, quad), quad, color, blend);
    }
}

void sprite_renderer_draw_lit(SpriteRenderer *sprites, const Frame *frame, Quad quad, const Color colors[4])
{
    canvas_draw_lit(sprites->canvas, frame_texture(sprites, frame, quad), quad, colors);
}

Vec2 sprite_renderer_point(const SpriteRenderer *sprites, Vec2 point)
{
    return sprites->lens ? lens_project(sprites->lens, (Spot){point, LENS_AIR}) : point;
}

void sprite_renderer_draw(SpriteRenderer *sprites, const Frame *frame, Pose pose)
{
    if (sprites->lens && !pose.is_projected) {
        pose.scale = vec_scale(pose.scale, lens_scale(sprites->lens, (Spot){pose.position, LENS_AIR}));
        pose.position = sprite_renderer_point(sprites, pose.position);
        pose.turn = pose_turn_toward(lens_direction((Vec2){pose.turn.y, -pose.turn.x}));
    }
    Vec2 shares[4];
    rect_corners(frame->placed, shares);
    Vec2 size = vec_multiply(frame->size, pose.scale);
    Quad quad;
    for (int i = 0; i < 4; i++) {
        Vec2 offset = vec_rotate(vec_multiply(vec_subtract(shares[i], frame->anchor), size), pose.turn);
        quad.corners[i] = canvas_to_pixels(sprites->canvas, vec_add(pose.position, offset));
    }
    sprite_renderer_draw_quad(sprites, frame, quad, pose.color, pose.blend);
}

Decal sprite_renderer_make_decal(SpriteRenderer *sprites, const Frame *frame, float scale, Color color)
{
    assert(!sprites->lens);
    Vec2 size = vec_scale(frame->size, scale);
    Rect box = rect_at(vec_multiply(vec_subtract((Vec2){frame->placed.left, frame->placed.top}, frame->anchor), size),
                       vec_multiply(rect_size(frame->placed), size));
    Quad quad = quad_of(canvas_snap(sprites->canvas, box));
    return canvas_make_decal(sprites->canvas, frame_texture(sprites, frame, quad), box, color);
}

void sprite_renderer_fill(SpriteRenderer *sprites, const Frame *frame, Rect box, Color color)
{
    Rect placed = frame->placed;
    Rect to = canvas_snap(sprites->canvas, (Rect){float_mix(box.left, box.right, placed.left),
                                                  float_mix(box.top, box.bottom, placed.top),
                                                  float_mix(box.left, box.right, placed.right),
                                                  float_mix(box.top, box.bottom, placed.bottom)});
    sprite_renderer_draw_quad(sprites, frame, quad_of(to), color, BLEND_NORMAL);
}

void sprite_renderer_cover(SpriteRenderer *sprites, int32_t sprite, Rect box, Color color)
{
    assert(sprite != NONE);
    const SpriteDef *def = sprite_get(sprites->content, sprite);
    float scale = float_max(rect_size(box).x / def->size.x, rect_size(box).y / def->size.y);
    sprite_renderer_fill(sprites, def->frames.items, rect_around(rect_centre(box), vec_scale(def->size, scale / 2)),
                         color);
}
