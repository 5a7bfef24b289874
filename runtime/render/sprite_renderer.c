// Uploads each frame of a sprite at a suitable size, and draws it as a quad.
#include "render/sprite_renderer.h"

#include "content/assets/resize.h"
#include "render/texture_form.h"
#include "world/game_def.h"

#include <string.h>

enum { STAND_IN_SIDE = 48, SMALLEST_LARGEST_SIDE = 64 };

// Decoding this many pixels takes about a quarter of a second.
enum { MOST_DECODED_PIXELS = 32 << 20 };

// A sharp picture that is fitted to a box may differ from the box by this share of its size, to get a whole scale.
#define FITTING_LEEWAY 0.334F

void sprite_renderer_open(SpriteRenderer *sprites, const Content *content, Canvas *canvas, Diagnostics *diagnostics)
{
    *sprites = (SpriteRenderer){.content = content,
                                .canvas = canvas,
                                .images = image_cache_open(content->assets, diagnostics),
                                .is_pixel_art = game_def(content)->pixel_art,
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

static Vec2 size_of(Quad quad)
{
    return (Vec2){vec_length(vec_subtract(quad.corners[1], quad.corners[0])),
                  vec_length(vec_subtract(quad.corners[3], quad.corners[0]))};
}

// Returns the texture for the part `piece` of a frame's halved pixels. An empty piece stands for all of them.
static const CachedTexture *piece_texture(SpriteRenderer *sprites, const Frame *frame, const Cut *cut, TextureForm form,
                                          Rect piece)
{
    TextureKey key = {cut, texture_form_number(form, piece)};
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
    Bitmap bitmap = image_cache_cut(&sprites->images, frame, form.halvings, &scratch);
    if (sprites->images.decodings > decodings) {
        const Assets *assets = sprites->content->assets;
        sprites->decoded_pixels += (int64_t)assets->images[frame->image].width * assets->images[frame->image].height;
    }
    if (bitmap.rgba && (piece.right > 0 || form.block > 1)) {
        Rect whole = {0, 0, (float)bitmap.width, (float)bitmap.height};
        bitmap = resize_into_blocks(&scratch, bitmap, piece.right > 0 ? piece : whole, form.block);
    }
    cached = bitmap.rgba ? (form.is_sharp ? canvas_add_sharp_texture : canvas_add_texture)(sprites->canvas, key, bitmap,
                                                                                           (Vec2){0, 0})
                         : stand_in_texture(sprites->canvas);
    count_upload(sprites, frame, bitmap);
    arena_free(&scratch);
    return cached;
}

// Returns one texture with all of a frame.
static const CachedTexture *frame_texture(SpriteRenderer *sprites, const Frame *frame, Quad quad)
{
    const Cut *cut = image_cache_find(&sprites->images, frame);
    if (!cut) {
        return stand_in_texture(sprites->canvas);
    }
    TextureForm form = sprite_renderer_is_sharp(sprites, frame)
                           ? texture_form_sharp(frame, cut, size_of(quad), sprites->largest_side)
                           : texture_form_smooth(cut, size_of(quad), sprites->largest_side);
    return piece_texture(sprites, frame, cut, form, (Rect){0});
}

// Returns the whole pixel that lies a share of the way across and down a quad.
static Vec2 pixel_within(Quad quad, Vec2 share)
{
    Vec2 way = vec_subtract(vec_mix(vec_mix(quad.corners[0], quad.corners[1], share.x),
                                    vec_mix(quad.corners[3], quad.corners[2], share.x), share.y),
                            quad.corners[0]);
    return vec_add(quad.corners[0], (Vec2){pixel_round(way.x), pixel_round(way.y)});
}

// Halving would blur a sharp frame that is too large for one texture, so it gets several. Those that are out of sight
// are not made.
static void draw_sharp(SpriteRenderer *sprites, const Frame *frame, const Cut *cut, Quad quad, Color color, Blend blend)
{
    TextureForm form = texture_form_sharp(frame, cut, size_of(quad), INT32_MAX);
    Vec2 pixels = texture_form_pixels(form, cut);
    int32_t side = CUT_LARGEST_SIDE / form.block;
    if (float_max(pixels.x, pixels.y) <= (float)side) {
        canvas_draw(sprites->canvas, piece_texture(sprites, frame, cut, form, (Rect){0}), quad, color, blend);
        return;
    }
    Rect output = rect_at((Vec2){0, 0}, canvas_whole_size(sprites->canvas));
    for (int32_t top = 0; (float)top < pixels.y; top += side) {
        for (int32_t left = 0; (float)left < pixels.x; left += side) {
            Rect piece = {(float)left, (float)top, float_min((float)(left + side), pixels.x),
                          float_min((float)(top + side), pixels.y)};
            Quad part = quad_of(piece);
            Rect bounds = RECT_NOTHING;
            for (Vec2 *corner = part.corners; corner < part.corners + 4; corner++) {
                *corner = pixel_within(quad, (Vec2){corner->x / pixels.x, corner->y / pixels.y});
                bounds = rect_join(bounds, rect_around(*corner, (Vec2){0, 0}));
            }
            if (rect_overlaps(bounds, output)) {
                canvas_draw(sprites->canvas, piece_texture(sprites, frame, cut, form, piece), part, color, blend);
            }
        }
    }
}

void sprite_renderer_draw_quad(SpriteRenderer *sprites, const Frame *frame, Quad quad, Color color, Blend blend)
{
    if (!(color & 0xff)) {
        return;
    }
    bool has_memory = sprites->largest_side == CUT_LARGEST_SIDE; // see count_upload
    if (sprite_renderer_is_sharp(sprites, frame) && has_memory && image_cache_find(&sprites->images, frame)) {
        draw_sharp(sprites, frame, image_cache_find(&sprites->images, frame), quad, color, blend);
    } else {
        canvas_draw(sprites->canvas, frame_texture(sprites, frame, quad), quad, color, blend);
    }
}

void sprite_renderer_draw_lit(SpriteRenderer *sprites, const Frame *frame, Quad quad, const Color colors[4])
{
    canvas_draw_lit(sprites->canvas, frame_texture(sprites, frame, quad), quad, colors);
}

const CachedTexture *sprite_renderer_texture(SpriteRenderer *sprites, const Frame *frame, Vec2 size)
{
    return frame_texture(sprites, frame,
                         quad_of(rect_at((Vec2){0, 0}, vec_scale(size, canvas_scale(sprites->canvas)))));
}

Vec2 sprite_renderer_point(const SpriteRenderer *sprites, Vec2 point)
{
    return sprites->lens ? lens_project(sprites->lens, (Spot){point, LENS_AIR}) : point;
}

// Returns a quad that looks the same wherever it is. `offsets` lead from `position` to its corners. If its sides are
// level, its corners are whole pixels. Otherwise its position is.
static Quad snapped_quad(const Canvas *canvas, Vec2 position, const Vec2 offsets[4], Vec2 turn)
{
    float scale = canvas_scale(canvas);
    Quad quad;
    if (fabsf(turn.x * turn.y) > 1e-4F) {
        for (int i = 0; i < 4; i++) {
            quad.corners[i] = vec_add(canvas_snap_point(canvas, position), vec_scale(offsets[i], scale));
        }
        return quad;
    }
    Vec2 middle = vec_mix(offsets[0], offsets[2], 0.5F);
    Vec2 size = vec_abs(vec_subtract(offsets[2], offsets[0]));
    Vec2 corner = canvas_snap_point(canvas, vec_add(position, vec_subtract(middle, vec_scale(size, 0.5F))));
    size = (Vec2){float_max(pixel_round(size.x * scale), 1), float_max(pixel_round(size.y * scale), 1)};
    for (int i = 0; i < 4; i++) {
        quad.corners[i] =
            vec_add(corner, (Vec2){offsets[i].x > middle.x ? size.x : 0, offsets[i].y > middle.y ? size.y : 0});
    }
    return quad;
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
    Vec2 offsets[4];
    Quad quad;
    for (int i = 0; i < 4; i++) {
        offsets[i] = vec_rotate(vec_multiply(vec_subtract(shares[i], frame->anchor), size), pose.turn);
        quad.corners[i] = canvas_to_pixels(sprites->canvas, vec_add(pose.position, offsets[i]));
    }
    if (sprite_renderer_is_sharp(sprites, frame)) {
        quad = snapped_quad(sprites->canvas, pose.position, offsets, pose.turn);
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
    return canvas_make_decal(sprites->canvas, frame_texture(sprites, frame, quad), box, color,
                             sprite_renderer_is_sharp(sprites, frame));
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

// Draws a frame around the middle of a box, at `scale` times its size. For a sharp frame, `to_whole` first rounds the
// number of output pixels in each of its own, if that makes little difference.
static void draw_scaled(SpriteRenderer *sprites, const Frame *frame, Rect box, float scale, float (*to_whole)(float),
                        Color color)
{
    const Cut *cut = image_cache_find(&sprites->images, frame);
    if (cut && sprite_renderer_is_sharp(sprites, frame)) {
        float exact =
            scale * canvas_scale(sprites->canvas) * frame->size.x * rect_size(frame->placed).x / cut->pixels.x;
        float whole = fabsf(exact - roundf(exact)) < 0.001F ? roundf(exact) : to_whole(exact);
        scale *= exact > 1 && fabsf(whole - exact) <= FITTING_LEEWAY * exact ? whole / exact : 1;
    }
    sprite_renderer_fill(sprites, frame, rect_around(rect_centre(box), vec_scale(frame->size, scale / 2)), color);
}

void sprite_renderer_fit(SpriteRenderer *sprites, const Frame *frame, Rect box, Color color)
{
    float scale = float_min(rect_size(box).x / frame->size.x, rect_size(box).y / frame->size.y);
    draw_scaled(sprites, frame, box, scale, floorf, color);
}

void sprite_renderer_cover(SpriteRenderer *sprites, int32_t sprite, Rect box, Color color)
{
    assert(sprite != NONE);
    const SpriteDef *def = sprite_get(sprites->content, sprite);
    float scale = float_max(rect_size(box).x / def->size.x, rect_size(box).y / def->size.y);
    draw_scaled(sprites, def->frames.items, box, scale, ceilf, color);
}
