// Draws the content's sprites. An image is decoded when it is first drawn; a missing or broken one is drawn as a
// stand-in.
#pragma once

#include "content/assets/image_cache.h"
#include "look/sprites.h"
#include "render/canvas/canvas.h"
#include "render/lens.h"

typedef struct {
    const Content *content;
    Canvas *canvas;
    ImageCache images;
    bool is_pixel_art; // as `game.pixelArt` says
    const Lens *lens;  // while a world is drawn in perspective; otherwise NULL

    int32_t largest_side;                  // of a texture, in pixels
    int64_t uploaded_bytes, upload_budget; // in the frame that is being drawn

    // If `may_postpone` is set, a frame that has decoded very large images leaves further pictures to later frames.
    bool may_postpone, has_postponed;
    int64_t decoded_pixels, decode_budget; // in the frame that is being drawn
} SpriteRenderer;

// A pose says where and how a frame is drawn.
typedef struct {
    Vec2 position; // the position of the frame's anchor
    Vec2 scale;
    Vec2 turn; // a unit vector
    Color color;
    Blend blend;
    bool is_projected; // it is on the screen already, whatever the lens
} Pose;

static inline Pose pose_at(Vec2 position)
{
    return (Pose){.position = position, .scale = {1, 1}, .turn = {1, 0}, .color = COLOR_WHITE};
}

// Returns the turn that points a sprite's top along `direction`.
static inline Vec2 pose_turn_toward(Vec2 direction)
{
    float length = vec_length(direction);
    return length > 0 ? (Vec2){-direction.y / length, direction.x / length} : (Vec2){1, 0};
}

void sprite_renderer_open(SpriteRenderer *sprites, const Content *content, Canvas *canvas, Diagnostics *diagnostics);
void sprite_renderer_close(SpriteRenderer *sprites);

// Call this before drawing each frame of the game.
void sprite_renderer_begin_frame(SpriteRenderer *sprites);

// Returns whether a frame is drawn with sharp pixels, and on whole output pixels.
static inline bool sprite_renderer_is_sharp(const SpriteRenderer *sprites, const Frame *frame)
{
    return frame->smoothing == SMOOTHING_DEFAULT ? sprites->is_pixel_art : frame->smoothing == SMOOTHING_OFF;
}

// Returns where a point of the world is drawn. Through a lens the point is in the air, as shots are.
Vec2 sprite_renderer_point(const SpriteRenderer *sprites, Vec2 point);

void sprite_renderer_draw(SpriteRenderer *sprites, const Frame *frame, Pose pose);

// Returns a decal for putting a frame upright in many places. It cannot be used with a lens.
Decal sprite_renderer_make_decal(SpriteRenderer *sprites, const Frame *frame, float scale, Color color);

// Stretches a frame over a box, ignoring its anchor.
void sprite_renderer_fill(SpriteRenderer *sprites, const Frame *frame, Rect box, Color color);

// Draws a frame in the middle of a box, as large as it fits without stretching. A sharp frame may be somewhat smaller,
// so that its scale is a whole number.
void sprite_renderer_fit(SpriteRenderer *sprites, const Frame *frame, Rect box, Color color);

// Scales a sprite to cover a box without stretching it. The sprite may overhang the box, so clip first.
void sprite_renderer_cover(SpriteRenderer *sprites, int32_t sprite, Rect box, Color color);

// Returns the texture with which a frame is drawn at a size in logical pixels.
const CachedTexture *sprite_renderer_texture(SpriteRenderer *sprites, const Frame *frame, Vec2 size);

// Stretches what trimming left of a frame over a quad of output pixels.
void sprite_renderer_draw_quad(SpriteRenderer *sprites, const Frame *frame, Quad quad, Color color, Blend blend);
void sprite_renderer_draw_lit(SpriteRenderer *sprites, const Frame *frame, Quad quad, const Color colors[4]);
