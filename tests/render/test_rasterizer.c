// Tests the rasterizer with seeded random shapes, against a reference that works out each pixel by itself in doubles.
#include "base/random.h"
#include "base/trig.h"
#include "render/canvas/rasterizer.h"
#include "render/canvas/scaled_cache.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

// The target is taller than two bands, and no whole number of groups wide.
enum { WIDTH = 61, HEIGHT = 70, LARGEST_SIDE = 150 };

// Each of the rasterizer's steps rounds a channel to 8 bits, and a place in the picture to a 256th of a pixel.
#define TOLERANCE 5.0

// The reference does not decide about a pixel whose middle is this near to an edge.
#define NEAR_EDGE 0.06

typedef enum { FORM_BOX, FORM_TURNED, FORM_SKEWED, FORM_LIT, FORM_COUNT } Form;

typedef struct {
    unsigned char rgba[LARGEST_SIDE * LARGEST_SIDE * 4];
    Raster *picture;
    Brush brush;
    Form form;
    PixelBox box, clip;
    Vec2 corners[4];
    Color lights[4];
    uint32_t under[HEIGHT][WIDTH];
} Drawing;

typedef struct {
    Arena arena;
    Rasterizer *rasterizer;
    Raster *target;
} Easel;

static Easel open_easel(Lanes lanes)
{
    Easel easel = {.target = raster_create(WIDTH, HEIGHT)};
    easel.rasterizer = rasterizer_create(&easel.arena, lanes);
    rasterizer_set_target(easel.rasterizer, *easel.target);
    return easel;
}

static void close_easel(Easel *easel)
{
    rasterizer_forget(easel->rasterizer);
    raster_destroy(easel->target);
    arena_free(&easel->arena);
}

static uint32_t *row_of(const Easel *easel, int32_t y)
{
    return easel->target->pixels + y * easel->target->stride;
}

static bool one_in(Random *random, int32_t count)
{
    return random_int(random, 1, count) == 1;
}

// Returns a box that is not empty, and lies inside another.
static PixelBox random_part(Random *random, PixelBox whole)
{
    PixelBox part;
    part.left = random_int(random, whole.left, whole.right - 1);
    part.top = random_int(random, whole.top, whole.bottom - 1);
    part.right = random_int(random, part.left + 1, whole.right);
    part.bottom = random_int(random, part.top + 1, whole.bottom);
    return part;
}

// The picture has patches that are transparent, opaque or neither, and a few lone pixels.
static void make_picture(Drawing *drawing, Random *random)
{
    int32_t longest = one_in(random, 2) ? 9 : LARGEST_SIDE;
    int32_t width = random_int(random, 1, longest);
    int32_t height = random_int(random, 1, longest);
    memset(drawing->rgba, 0, sizeof drawing->rgba);
    PixelBox whole = {0, 0, width, height};
    for (int32_t i = 0; i < 12; i++) {
        PixelBox patch = i == 0 && one_in(random, 3) ? whole : random_part(random, whole);
        patch = i < 4 ? patch : (PixelBox){patch.left, patch.top, patch.left + 1, patch.top + 1};
        int32_t alpha = one_in(random, 2) ? 0xff : random_int(random, -1, 0);
        for (int32_t y = patch.top; y < patch.bottom; y++) {
            for (int32_t x = patch.left; x < patch.right; x++) {
                uint32_t bits = random_bits(random);
                unsigned char *pixel = memcpy(drawing->rgba + (y * width + x) * 4, &bits, 4);
                pixel[3] = alpha < 0 ? pixel[3] : (unsigned char)alpha;
            }
        }
    }
    raster_destroy(drawing->picture);
    drawing->picture = raster_from_bitmap((Bitmap){.rgba = drawing->rgba, .width = width, .height = height});
}

static float random_length(Random *random)
{
    static const float longest[] = {2, 30, 120, 120, 200000};
    float most = longest[random_int(random, 0, COUNT_OF(longest) - 1)];
    float length = random_float(random, most / 100, most);
    return one_in(random, 4) ? -length : length;
}

static void make_form(Drawing *drawing, Random *random)
{
    Vec2 middle;
    Vec2 size;
    middle.x = random_float(random, -10, WIDTH + 10);
    middle.y = random_float(random, -10, HEIGHT + 10);
    size.x = random_length(random);
    size.y = random_length(random);
    PixelBox part = drawing->brush.part;
    size = one_in(random, 4) ? (Vec2){(float)(part.right - part.left), (float)(part.bottom - part.top)} : size;
    int32_t left = (int32_t)(middle.x - size.x / 2);
    int32_t top = (int32_t)(middle.y - size.y / 2);
    PixelBox box = {left, top, left + (int32_t)size.x, top + (int32_t)size.y};
    drawing->box = box;
    if (drawing->form == FORM_BOX) {
        rect_corners((Rect){(float)box.left, (float)box.top, (float)box.right, (float)box.bottom}, drawing->corners);
        return;
    }
    // A quad that is nearly upright would be moved to whole pixels. One that is nearly a parallelogram would be drawn
    // as one, which shows in a thin quad.
    size = (Vec2){copysignf(float_max(fabsf(size.x), 4), size.x), copysignf(float_max(fabsf(size.y), 4), size.y)};
    size = fabsf(size.x) + fabsf(size.y) > 1000 ? (Vec2){copysignf(70000, size.x), copysignf(90000, size.y)} : size;
    rect_corners((Rect){-size.x / 2, -size.y / 2, size.x / 2, size.y / 2}, drawing->corners);
    drawing->corners[2] = vec_scale(drawing->corners[2], drawing->form == FORM_SKEWED ? 1.5F : 1);
    Vec2 turn = trig_direction(one_in(random, 8) ? 90 : random_float(random, 30, 150));
    for (int32_t i = 0; i < 4; i++) {
        drawing->corners[i] = vec_add(middle, vec_rotate(drawing->corners[i], turn));
        drawing->lights[i] = random_bits(random) | 0xff;
    }
}

static void make_drawing(Drawing *drawing, Random *random)
{
    make_picture(drawing, random);
    drawing->form = (Form)random_int(random, 0, FORM_COUNT + 1) % FORM_COUNT;
    PixelBox whole = raster_box(drawing->picture);
    drawing->brush =
        (Brush){drawing->picture, one_in(random, 3) ? random_part(random, whole) : whole, COLOR_WHITE, BLEND_NORMAL};
    if (drawing->form != FORM_LIT) {
        drawing->brush.picture = one_in(random, 6) ? NULL : drawing->picture;
        drawing->brush.color = one_in(random, 2) ? COLOR_WHITE : random_bits(random);
        drawing->brush.blend = one_in(random, 3) ? BLEND_ADD : BLEND_NORMAL;
    }
    make_form(drawing, random);
    PixelBox around = {-5, -5, WIDTH + 5, HEIGHT + 5};
    drawing->clip = one_in(random, 3) ? random_part(random, around) : around;
    for (int32_t i = 0; i < WIDTH * HEIGHT; i++) {
        drawing->under[i / WIDTH][i % WIDTH] = random_bits(random) | 0xff000000;
    }
}

static void draw(const Easel *easel, const Drawing *drawing)
{
    for (int32_t y = 0; y < HEIGHT; y++) {
        memcpy(row_of(easel, y), drawing->under[y], sizeof drawing->under[y]);
    }
    rasterizer_clip(easel->rasterizer, drawing->clip);
    if (drawing->form == FORM_BOX) {
        rasterizer_draw_box(easel->rasterizer, &drawing->brush, drawing->box);
    } else {
        rasterizer_draw_quad(easel->rasterizer, &drawing->brush, drawing->corners,
                             drawing->form == FORM_LIT ? drawing->lights : NULL);
    }
    rasterizer_end_frame(easel->rasterizer);
}

// Finds how much each of a triangle's corners counts at a point. Returns how far inside the triangle the point is.
static double weigh_corners(const Vec2 corners[4], const int32_t triangle[3], double x, double y, double shares[4])
{
    double depth = INFINITY;
    memset(shares, 0, 4 * sizeof *shares);
    for (int32_t i = 0; i < 3; i++) {
        Vec2 own = corners[triangle[i]];
        Vec2 from = corners[triangle[(i + 1) % 3]];
        double dx = (double)corners[triangle[(i + 2) % 3]].x - from.x;
        double dy = (double)corners[triangle[(i + 2) % 3]].y - from.y;
        double height = dx * ((double)own.y - from.y) - dy * ((double)own.x - from.x);
        if (height == 0) {
            return -INFINITY;
        }
        shares[triangle[i]] = (dx * (y - from.y) - dy * (x - from.x)) / height;
        depth = fmin(depth, shares[triangle[i]] * fabs(height) / hypot(dx, dy));
    }
    return depth;
}

// Returns a premultiplied channel, from 0 to 1. The channels are red, green, blue and alpha.
static double sample(const Drawing *drawing, const double shares[4], int32_t channel)
{
    PixelBox part = drawing->brush.part;
    double u =
        fmin(fmax(part.left + (shares[1] + shares[2]) * (part.right - part.left) - 0.5, part.left), part.right - 1);
    double v =
        fmin(fmax(part.top + (shares[2] + shares[3]) * (part.bottom - part.top) - 0.5, part.top), part.bottom - 1);
    double sum = 0;
    for (int32_t y = (int32_t)v; y <= (int32_t)ceil(v); y++) {
        for (int32_t x = (int32_t)u; x <= (int32_t)ceil(u); x++) {
            const unsigned char *pixel = drawing->rgba + (y * drawing->picture->width + x) * 4;
            sum += (1 - fabs(x - u)) * (1 - fabs(y - v)) * pixel[3] / 255 * (channel < 3 ? pixel[channel] / 255.0 : 1);
        }
    }
    return sum;
}

static double channel_of(Color color, int32_t channel)
{
    return (color >> (24 - 8 * channel) & 0xff) / 255.0;
}

static double expected_channel(const Drawing *drawing, const double shares[4], uint32_t under, int32_t channel)
{
    const Brush *brush = &drawing->brush;
    double alpha = channel_of(brush->color, 3) * (brush->picture ? sample(drawing, shares, 3) : 1);
    double over = channel_of(brush->color, 3) * (brush->picture ? sample(drawing, shares, channel) : 1);
    double tint = 0;
    for (int32_t i = 0; i < 4; i++) {
        tint += shares[i] * channel_of(drawing->form == FORM_LIT ? drawing->lights[i] : brush->color, channel);
    }
    return 255 * fmin(over * tint + channel_of(under << 8, channel) * (brush->blend == BLEND_ADD ? 1 : 1 - alpha), 1);
}

// Returns whether the drawing covers the pixel.
static bool check_pixel(const Drawing *drawing, int32_t x, int32_t y, uint32_t pixel, int32_t round)
{
    double shares[4];
    double depth = weigh_corners(drawing->corners, (int32_t[]){0, 1, 2}, x + 0.5, y + 0.5, shares);
    if (depth < -NEAR_EDGE) {
        depth = weigh_corners(drawing->corners, (int32_t[]){0, 2, 3}, x + 0.5, y + 0.5, shares);
    }
    if (depth < -NEAR_EDGE || pixel_box_is_empty(pixel_box_intersect(drawing->clip, (PixelBox){x, y, x + 1, y + 1}))) {
        assert_int_equal(pixel, drawing->under[y][x]);
        return false;
    }
    assert_int_equal(pixel >> 24, 0xff);
    for (int32_t channel = 0; channel < 3 && depth > NEAR_EDGE; channel++) {
        double expected = expected_channel(drawing, shares, drawing->under[y][x], channel);
        if (fabs(255 * channel_of(pixel << 8, channel) - expected) > TOLERANCE) {
            fail_msg("round %d, form %d: the pixel %d,%d is %08x, but its channel %d should be %.1f", round,
                     drawing->form, x, y, pixel, channel, expected);
        }
    }
    return true;
}

TEST(every_shape_has_the_pixels_of_the_reference_and_touches_no_others)
{
    static Drawing drawing;
    Random random = random_stream(1, "reference");
    Easel easel = open_easel(lanes_widest());
    int32_t covered[FORM_COUNT] = {0};
    for (int32_t round = 0; round < SWEEP(300, 4000); round++) {
        make_drawing(&drawing, &random);
        draw(&easel, &drawing);
        for (int32_t y = 0; y < HEIGHT; y++) {
            for (int32_t x = 0; x < WIDTH; x++) {
                covered[drawing.form] += check_pixel(&drawing, x, y, row_of(&easel, y)[x], round);
            }
            for (int32_t x = WIDTH; x < easel.target->stride; x++) {
                assert_int_equal(row_of(&easel, y)[x], 0);
            }
        }
        rasterizer_forget(easel.rasterizer);
    }
    for (int32_t form = 0; form < FORM_COUNT; form++) {
        assert_in_range(covered[form], 10000, INT32_MAX);
    }
    close_easel(&easel);
    raster_destroy(drawing.picture);
}

static void assert_same_pixels(const Easel *a, const Easel *b, PixelBox box)
{
    box = pixel_box_intersect(box, raster_box(a->target));
    for (int32_t y = box.top; y < box.bottom && box.left < box.right; y++) {
        assert_memory_equal(row_of(a, y) + box.left, row_of(b, y) + box.left, (size_t)(box.right - box.left) * 4);
    }
}

// The first easel takes no shortcut. The second draws each shape often enough to get a scaled copy of it.
TEST(neither_vector_width_nor_clipping_nor_skipping_nor_a_scaled_copy_changes_a_pixel)
{
    static Drawing drawing;
    Random random = random_stream(1, "shortcuts");
    Easel plain = open_easel(LANES_USUAL);
    Easel quick = open_easel(lanes_widest());
    for (int32_t round = 0; round < SWEEP(400, 5000); round++) {
        make_drawing(&drawing, &random);
        PixelBox clip = drawing.clip;
        uint8_t *clearances = drawing.picture->clearances;
        drawing.clip = raster_box(plain.target);
        drawing.picture->clearances = NULL;
        draw(&plain, &drawing);
        drawing.clip = clip;
        drawing.picture->clearances = clearances;
        for (int32_t frame = 0; frame < 4; frame++) {
            draw(&quick, &drawing);
            assert_same_pixels(&plain, &quick, clip);
        }
        rasterizer_forget(plain.rasterizer);
        rasterizer_forget(quick.rasterizer);
    }
    close_easel(&plain);
    close_easel(&quick);
    raster_destroy(drawing.picture);
}

static void assert_all_pixels_are(const Easel *easel, uint32_t pixel)
{
    for (int32_t i = 0; i < WIDTH * HEIGHT; i++) {
        assert_int_equal(row_of(easel, i / WIDTH)[i % WIDTH], pixel);
    }
}

// Half of the corners are at the middles of pixels, where edges run exactly through other middles.
TEST(triangles_that_share_edges_cover_each_pixel_exactly_once)
{
    enum { POINTS = 6, PITCH = 30 };
    const Brush one_more = {.color = 0x010101ff, .blend = BLEND_ADD};
    Random random = random_stream(1, "mesh");
    Easel easel = open_easel(lanes_widest());
    for (uint32_t round = 1; round <= 100; round++) {
        Vec2 points[POINTS][POINTS];
        for (int32_t i = 0; i < POINTS * POINTS; i++) {
            Vec2 *point = &points[i / POINTS][i % POINTS];
            int32_t row = i / POINTS;
            point->x = (float)(i % POINTS - 1) * PITCH + random_float(&random, -6, 6);
            point->y = (float)(row - 1) * PITCH + random_float(&random, -6, 6);
            *point = round % 2 ? *point : (Vec2){floorf(point->x) + 0.5F, floorf(point->y) + 0.5F};
        }
        for (int32_t y = 0; y + 1 < POINTS; y++) {
            for (int32_t x = 0; x + 1 < POINTS; x++) {
                Vec2 corners[] = {points[y][x], points[y][x + 1], points[y + 1][x + 1], points[y + 1][x]};
                rasterizer_draw_quad(easel.rasterizer, &one_more, corners, NULL);
            }
        }
        rasterizer_flush(easel.rasterizer);
        assert_all_pixels_are(&easel, 0xff000000 | round * 0x010101);
    }
    close_easel(&easel);
}

// The sanitizers check what this test is for. Any four points make a quad here: crossed, flat, or all on one spot.
TEST(a_quad_with_no_proper_shape_stays_inside_the_clip)
{
    static const float places[] = {-0x1p20F, -3, 0.5F, 20.5F, 20.500002F, 20.53F, 33, 0x1p20F};
    static Drawing drawing;
    Random random = random_stream(1, "slivers");
    Easel easel = open_easel(lanes_widest());
    for (int32_t round = 0; round < SWEEP(400, 5000); round++) {
        make_drawing(&drawing, &random);
        for (int32_t i = 0; i < 4; i++) {
            drawing.corners[i].x = places[random_int(&random, 0, COUNT_OF(places) - 1)];
            drawing.corners[i].y = places[random_int(&random, 0, COUNT_OF(places) - 1)];
        }
        drawing.clip = (PixelBox){1, 1, WIDTH - 1, HEIGHT - 1};
        draw(&easel, &drawing);
        for (int32_t y = 0; y < HEIGHT; y++) {
            for (int32_t x = 0; x < WIDTH; x += y == 0 || y == HEIGHT - 1 ? 1 : WIDTH - 1) {
                assert_int_equal(row_of(&easel, y)[x], drawing.under[y][x]);
            }
        }
        rasterizer_forget(easel.rasterizer);
    }
    close_easel(&easel);
    raster_destroy(drawing.picture);
}

TEST(more_shapes_than_the_queue_holds_are_all_drawn_in_order)
{
    enum { LAYERS = 20 };
    Easel easel = open_easel(lanes_widest());
    for (int32_t i = 0; i < LAYERS * WIDTH * HEIGHT; i++) {
        int32_t x = i % WIDTH;
        int32_t y = i / WIDTH % HEIGHT;
        Brush brush =
            i < WIDTH * HEIGHT ? (Brush){.color = 0x400000ff} : (Brush){.color = 0x000001ff, .blend = BLEND_ADD};
        rasterizer_draw_box(easel.rasterizer, &brush, (PixelBox){x, y, x + 1, y + 1});
    }
    rasterizer_flush(easel.rasterizer);
    assert_all_pixels_are(&easel, 0xff400000 + LAYERS - 1);
    close_easel(&easel);
}

static const Raster *ask_for_frames(ScaledCache *cache, const Brush *brush, int32_t side, int64_t shown, int32_t frames)
{
    const Raster *copy = NULL;
    for (int32_t i = 0; i < frames; i++) {
        copy = scaled_cache_find(cache, brush, side, side, shown);
        scaled_cache_age(cache);
    }
    return copy;
}

TEST(a_size_gets_a_copy_while_it_is_in_use_and_fits_the_budget)
{
    static const unsigned char white[] = {0xff, 0xff, 0xff, 0xff};
    Arena arena = {0};
    ScaledCache *cache = scaled_cache_create(&arena, lanes_widest());
    Raster *picture = raster_from_bitmap((Bitmap){.rgba = white, .width = 1, .height = 1});
    Brush brush = {picture, raster_box(picture), COLOR_WHITE, BLEND_NORMAL};
    for (int32_t side = 2; side < 500; side++) {
        assert_null(ask_for_frames(cache, &brush, side, 500 * 500, 1)); // as a growing particle does
    }
    assert_null(ask_for_frames(cache, &brush, 100, 1, 10));
    assert_null(ask_for_frames(cache, &brush, 5000, 5000 * 5000, 10));
    assert_int_equal(scaled_cache_pixels(cache), 0);

    const Raster *copy = ask_for_frames(cache, &brush, 100, 100 * 100, 3);
    assert_non_null(copy);
    assert_ptr_equal(ask_for_frames(cache, &brush, 100, 1, 1000), copy); // as a layer does that scrolls out of view
    assert_in_range(scaled_cache_pixels(cache), 100 * 100, 110 * 100);
    assert_non_null(ask_for_frames(cache, &brush, 10, 10 * 10, 600));
    assert_in_range(scaled_cache_pixels(cache), 10 * 10, 20 * 10);

    scaled_cache_clear(cache);
    assert_int_equal(scaled_cache_pixels(cache), 0);
    raster_destroy(picture);
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shape_has_the_pixels_of_the_reference_and_touches_no_others),
        cmocka_unit_test(neither_vector_width_nor_clipping_nor_skipping_nor_a_scaled_copy_changes_a_pixel),
        cmocka_unit_test(triangles_that_share_edges_cover_each_pixel_exactly_once),
        cmocka_unit_test(a_quad_with_no_proper_shape_stays_inside_the_clip),
        cmocka_unit_test(more_shapes_than_the_queue_holds_are_all_drawn_in_order),
        cmocka_unit_test(a_size_gets_a_copy_while_it_is_in_use_and_fits_the_budget),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
