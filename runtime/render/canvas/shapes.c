// Draws boxes, lines and polygons. A rounded box is drawn in nine pieces, from a bitmap of four corners with a short
// straight run between them.
#include "render/canvas/shapes.h"

#include "render/canvas/canvas.h"

enum { RUN = 3, LARGEST_RADIUS = 1000 };

// A `thickness` of 0 fills the box. Sizes are in output pixels.
static const CachedTexture *box_texture(Canvas *canvas, int32_t radius, int32_t corner, int32_t thickness)
{
    static const char subject = 0;
    TextureKey key = {&subject, (uint64_t)radius << 32 | (uint32_t)thickness};
    const CachedTexture *cached = canvas_find_texture(canvas, key);
    if (cached) {
        return cached;
    }
    Arena scratch = {0};
    int32_t side = 2 * corner + RUN;
    unsigned char *rgba = arena_array(&scratch, side * side, 4);
    float half = (float)side / 2;
    for (int32_t i = 0; i < side * side; i++) {
        int32_t row = i / side;
        Vec2 from_middle = vec_abs((Vec2){(float)(i % side) + 0.5F - half, (float)row + 0.5F - half});
        Vec2 past = {from_middle.x - half + (float)radius, from_middle.y - half + (float)radius};
        float depth = (float)radius - vec_length((Vec2){float_max(past.x, 0), float_max(past.y, 0)}) -
                      float_min(float_max(past.x, past.y), 0);
        float hole = thickness > 0 ? float_clamp(depth - (float)thickness + 0.5F, 0, 1) : 0;
        SDL_memset(rgba + i * 4, 0xff, 3);
        rgba[i * 4 + 3] = (unsigned char)(255 * (float_clamp(depth + 0.5F, 0, 1) - hole));
    }
    cached = canvas_add_texture(canvas, key, (Bitmap){rgba, side, side}, (Vec2){0, 0});
    arena_free(&scratch);
    return cached;
}

void shape_outline(Canvas *canvas, Rect box, float radius, float thickness, Color color)
{
    Rect to = canvas_snap(canvas, box);
    float most = float_clamp(floorf(float_min(rect_size(to).x, rect_size(to).y) / 2), 0, LARGEST_RADIUS);
    float round = float_clamp(roundf(radius * canvas_scale(canvas)), 0, most);
    float line = thickness > 0 ? float_min(float_max(roundf(thickness * canvas_scale(canvas)), 1), most) : 0;
    float corner = float_max(round, line);
    const CachedTexture *cached = box_texture(canvas, (int32_t)round, (int32_t)corner, (int32_t)line);

    const float starts[] = {0, corner + 1, corner + RUN};
    const float ends[] = {corner, corner + 2, 2 * corner + RUN};
    const float xs[] = {to.left, to.left + corner, to.right - corner, to.right};
    const float ys[] = {to.top, to.top + corner, to.bottom - corner, to.bottom};
    for (int y = 0; y < 3; y++) {
        for (int x = 0; x < 3; x++) {
            Rect part = {starts[x], starts[y], ends[x], ends[y]};
            Rect place = {xs[x], ys[y], xs[x + 1], ys[y + 1]};
            if (x != 1 || y != 1) {
                canvas_draw_part(canvas, cached, part, place, color);
            } else if (line == 0) {
                canvas_draw_flat(canvas, cached, part, place, color);
            }
        }
    }
}

void shape_fill(Canvas *canvas, Rect box, float radius, Color color)
{
    shape_outline(canvas, box, radius, 0, color);
}

void shape_line(Canvas *canvas, Vec2 from, Vec2 to, float width, Color color)
{
    canvas_draw(canvas, box_texture(canvas, 0, 0, 0), canvas_line_quad(canvas, from, to, width), color, BLEND_NORMAL);
}

// Keeps the part of a polygon that is behind the line through `point`. A convex polygon gains at most one corner.
static int32_t cut_polygon(const Vec2 *points, int32_t count, Vec2 point, Vec2 normal, Vec2 *kept)
{
    int32_t kept_count = 0;
    for (int32_t i = 0; i < count; i++) {
        Vec2 next = points[(i + 1) % count];
        float here = vec_dot(vec_subtract(points[i], point), normal);
        float there = vec_dot(vec_subtract(next, point), normal);
        if (here <= 0) {
            kept[kept_count++] = points[i];
        }
        if (here * there < 0) {
            kept[kept_count++] = vec_mix(points[i], next, here / (here - there));
        }
    }
    return kept_count;
}

void shape_polygon(Canvas *canvas, const Vec2 *points, int32_t count, Rect clip, Color color)
{
    static const Vec2 normals[4] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    Arena scratch = {0};
    Vec2 corners[4];
    rect_corners(clip, corners);
    for (int32_t side = 0; side < 4; side++) {
        Vec2 *kept = ARENA_NEW(&scratch, Vec2, 2 * count);
        count = cut_polygon(points, count, corners[side], normals[side], kept);
        points = kept;
    }
    for (int32_t i = 2; i < count; i++) {
        canvas_fill_triangle(canvas,
                             (Vec2[]){canvas_to_pixels(canvas, points[0]), canvas_to_pixels(canvas, points[i - 1]),
                                      canvas_to_pixels(canvas, points[i])},
                             color);
    }
    arena_free(&scratch);
}

void shape_fade(Canvas *canvas, float from_x, float to_x, float top, float bottom, Color color)
{
    enum { SHADES = 256 };
    static const char subject = 0;
    bool is_leftward = to_x < from_x;
    TextureKey key = {&subject, is_leftward};
    const CachedTexture *cached = canvas_find_texture(canvas, key);
    if (!cached) {
        unsigned char rgba[SHADES][4];
        SDL_memset(rgba, 0xff, sizeof rgba);
        for (int32_t x = 0; x < SHADES; x++) {
            float share = (float)(is_leftward ? x : SHADES - 1 - x) / (SHADES - 1);
            rgba[x][3] = (unsigned char)(255 * share * share * (3 - 2 * share));
        }
        cached = canvas_add_texture(canvas, key, (Bitmap){rgba[0], SHADES, 1}, (Vec2){0, 0});
    }
    Rect to = canvas_snap(canvas, (Rect){float_min(from_x, to_x), top, float_max(from_x, to_x), bottom});
    to.bottom = float_max(to.bottom, to.top + 1);
    canvas_draw_part(canvas, cached, (Rect){0, 0, SHADES, 1}, to, color);
}
