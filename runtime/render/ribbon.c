// Draws a ribbon as a strip of quads that share their edges, so that a see-through ribbon has no seams.
#include "render/ribbon.h"

enum { WIDEST_SECTION = 256, CAP_SLICES = 5 };

// Points that are nearer than this to the one before are left out, since they give no reliable direction.
#define SHORTEST_PIECE 0.75F

// The cosine of the sharpest bend that a strip follows. At a sharper one, the strip ends and a new one begins.
#define SHARPEST_BEND 0.7F

typedef struct {
    Canvas *canvas;
    CachedTexture row;
    Color color;
    float radius;
    Vec2 left, right; // the edge that the strip has reached, in output pixels
} Strip;

const CachedTexture *ribbon_plain_section(Canvas *canvas, float width)
{
    static const char subject = 0;
    int32_t pixels = (int32_t)float_clamp(width * canvas_scale(canvas), 4, WIDEST_SECTION);
    TextureKey key = {&subject, (uint64_t)pixels};
    const CachedTexture *cached = canvas_find_texture(canvas, key);
    if (cached) {
        return cached;
    }
    unsigned char rgba[WIDEST_SECTION][4];
    SDL_memset(rgba, 0xff, sizeof rgba);
    rgba[0][3] = rgba[pixels - 1][3] = 0x30;
    return canvas_add_texture(canvas, key, (Bitmap){rgba[0], pixels, 1}, (Vec2){0, 0});
}

// `along` points forwards, and its length is the factor for the strip's width there.
static void move_edge(Strip *strip, Vec2 middle, Vec2 along)
{
    Vec2 side = vec_scale((Vec2){-along.y, along.x}, strip->radius);
    strip->left = canvas_to_pixels(strip->canvas, vec_subtract(middle, side));
    strip->right = canvas_to_pixels(strip->canvas, vec_add(middle, side));
}

static void extend(Strip *strip, Vec2 middle, Vec2 along)
{
    Strip before = *strip;
    move_edge(strip, middle, along);
    canvas_draw_joined(strip->canvas, &strip->row, (Quad){{strip->left, strip->right, before.right, before.left}},
                       strip->color);
}

// Points on a quarter of a circle, from the strip's side to its tip: how far out each is, and how wide the strip is.
static const Vec2 cap[CAP_SLICES + 1] = {{0, 1},         {0.31F, 0.95F}, {0.59F, 0.81F},
                                         {0.81F, 0.59F}, {0.93F, 0.37F}, {0.99F, 0.12F}};

static void begin_strip(Strip *strip, Vec2 point, Vec2 heading)
{
    for (int32_t i = CAP_SLICES; i >= 0; i--) {
        (i == CAP_SLICES ? move_edge : extend)(strip, vec_subtract(point, vec_scale(heading, cap[i].x * strip->radius)),
                                               vec_scale(heading, cap[i].y));
    }
}

static void end_strip(Strip *strip, Vec2 point, Vec2 heading)
{
    for (int32_t i = 0; i <= CAP_SLICES; i++) {
        extend(strip, vec_add(point, vec_scale(heading, cap[i].x * strip->radius)), vec_scale(heading, cap[i].y));
    }
}

void ribbon_draw(Canvas *canvas, const CachedTexture *picture, const Vec2 *points, int32_t count, float width,
                 Color color)
{
    Strip strip = {canvas, *picture, color, .radius = width / 2};
    strip.row.part.top += floorf(rect_size(picture->part).y / 2);
    strip.row.part.bottom = strip.row.part.top + 1;
    Vec2 at = points[0];
    Vec2 heading = {0, 0};
    for (int32_t i = 1; i < count; i++) {
        Vec2 travel = vec_subtract(points[i], at);
        if (vec_length(travel) < SHORTEST_PIECE) {
            continue;
        }
        Vec2 next = vec_unit(travel);
        float bend = vec_dot(heading, next);
        if (bend >= SHARPEST_BEND) {
            extend(&strip, at, vec_scale(vec_add(heading, next), 1 / (1 + bend)));
        } else {
            if (!vec_is_zero(heading)) {
                end_strip(&strip, at, heading);
            }
            begin_strip(&strip, at, next);
        }
        at = points[i];
        heading = next;
    }
    if (vec_is_zero(heading)) {
        heading = (Vec2){0.6F, 0.8F};
        begin_strip(&strip, at, heading);
    }
    end_strip(&strip, at, heading);
}
