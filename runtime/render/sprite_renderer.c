// Uploads each frame of a sprite at a suitable size, and draws it as a quad.
#include "render/sprite_renderer.h"

#include "content/assets/resize.h"

#include <string.h>

// Every graphics card has textures this large.
enum { LARGEST_TEXTURE_SIDE = 4096, STAND_IN_SIDE = 48 };

void sprite_renderer_open(SpriteRenderer *sprites, const Content *content, Canvas *canvas, Diagnostics *diagnostics)
{
    *sprites = (SpriteRenderer){content, canvas, image_cache_open(content->assets, diagnostics), NULL};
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

// Linear filtering skips pixels, and so sparkles, when it shrinks by more than half. A frame that is drawn much smaller
// than its art gets a cached texture that has been halved as often as needed.
static int count_halvings(Vec2 art, Quad quad)
{
    Vec2 drawn = {float_max(vec_length(vec_subtract(quad.corners[1], quad.corners[0])), 1),
                  float_max(vec_length(vec_subtract(quad.corners[3], quad.corners[0])), 1)};
    int halvings = 0;
    while ((art.x >= 2 * drawn.x && art.y >= 2 * drawn.y) || float_max(art.x, art.y) > LARGEST_TEXTURE_SIDE) {
        art = vec_scale(art, 0.5F);
        halvings++;
    }
    return halvings;
}

static const CachedTexture *frame_texture(SpriteRenderer *sprites, const Frame *frame, Quad quad)
{
    Vec2 art = image_cache_measure(&sprites->images, frame);
    if (art.x == 0) {
        return stand_in_texture(sprites->canvas);
    }
    int halvings = count_halvings(art, quad);
    TextureKey key = {frame, (uint64_t)halvings};
    const CachedTexture *cached = canvas_find_texture(sprites->canvas, key);
    if (cached) {
        return cached;
    }
    Arena scratch = {0};
    Bitmap bitmap = image_cache_cut(&sprites->images, frame, &scratch);
    if (halvings > 0) {
        int32_t width = SDL_max(bitmap.width >> halvings, 1);
        int32_t height = SDL_max(bitmap.height >> halvings, 1);
        bitmap = resize_bitmap(&scratch, bitmap, width, height, RESIZE_AVERAGE);
    }
    cached = canvas_add_texture(sprites->canvas, key, bitmap, (Vec2){0, 0});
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
