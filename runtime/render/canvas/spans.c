// Finds which pixels of each row a shape covers, and which place in its picture each of them shows.
#include "render/canvas/spans.h"

// The spans go to the pixel loops in batches of this many rows.
enum { BATCH_ROWS = 32 };

// The processor cannot guess which pixels of a turned picture are read next. So the loops ask for the pixels of a large
// one this many rows before they need them.
enum { ROWS_AHEAD = 6, SMALLEST_READ_AHEAD = 128 * 128 };

// A quad that is within this many pixels of a parallelogram is drawn in one piece.
#define PARALLELOGRAM_ERROR 0.05F

typedef struct {
    double x, y;
    double values[VARYING_COUNT];
} Corner;

static int32_t lesser(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static int32_t greater(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

void spans_draw_box(const SpanTarget *target, const Brush *brush, PixelBox box)
{
    PixelBox whole = {lesser(box.left, box.right), lesser(box.top, box.bottom), greater(box.left, box.right),
                      greater(box.top, box.bottom)};
    PixelBox shown = pixel_box_intersect(whole, target->clip);
    if (pixel_box_is_empty(shown)) {
        return;
    }
    double across = 256.0 * (brush->part.right - brush->part.left) / (box.right - box.left);
    double down = 256.0 * (brush->part.bottom - brush->part.top) / (box.bottom - box.top);
    PixelSpan spans[BATCH_ROWS];
    SpanJob job = {.target = target->raster, .brush = brush, .spans = spans, .slopes = {[VARYING_U] = (float)across}};
    for (job.top = shown.top; job.top < shown.bottom; job.top += BATCH_ROWS) {
        job.count = lesser(shown.bottom - job.top, BATCH_ROWS);
        for (int32_t row = 0; row < job.count; row++) {
            // The loops round down, so this adds a half to each value.
            float v = (float)((job.top + row - box.top + 0.5) * down - 127.5);
            spans[row] = (PixelSpan){shown.left, shown.right, box.left, {(float)(across / 2 - 127.5), v}};
        }
        pixels_draw_spans(target->lanes, &job);
    }
}

// Returns the first pixel whose middle is not before `place`. This is quicker than ceil where there is no SSE4.
static int32_t first_pixel_from(double place)
{
    const int32_t beyond = 2 * (int32_t)SPANS_FARTHEST;
    return beyond - (int32_t)(beyond + 0.5 - place);
}

// Widens the spans to reach an edge. Two shapes that share the edge get the same pixels for it, so they leave no gap.
static void trace_edge(PixelSpan *spans, const SpanJob *job, const Corner *a, const Corner *b)
{
    const Corner *upper = a->y < b->y ? a : b;
    const Corner *lower = a->y < b->y ? b : a;
    int32_t top = greater(first_pixel_from(upper->y), job->top);
    int32_t bottom = lesser(first_pixel_from(lower->y), job->top + job->count);
    double slope = top < bottom ? (lower->x - upper->x) / (lower->y - upper->y) : 0;
    for (int32_t y = top; y < bottom; y++) {
        int32_t x = first_pixel_from(upper->x + (y + 0.5 - upper->y) * slope);
        PixelSpan *span = &spans[y - job->top];
        span->left = lesser(span->left, x);
        span->right = greater(span->right, x);
    }
}

// Only a sliver that is far thinner than a pixel reaches the limit.
static float within_limit(double value)
{
    return float_clamp((float)value, -VARYING_MOST, VARYING_MOST);
}

// `down` is the change of the values from one row to the next.
static int32_t reach_ahead(const Raster *picture, const double down[VARYING_COUNT])
{
    if (!picture || picture->width * picture->height < SMALLEST_READ_AHEAD) {
        return 0;
    }
    return (int32_t)float_clamp((float)down[VARYING_U] * ROWS_AHEAD / 256, -256, 256) +
           (int32_t)float_clamp((float)down[VARYING_V] * ROWS_AHEAD / 256, -256, 256) * picture->stride;
}

// Draws a convex polygon. Its first three corners decide how the values change across it.
static void draw_polygon(const SpanTarget *target, SpanJob job, const Corner *corners, int32_t count)
{
    const Corner *a = &corners[0];
    const Corner *b = &corners[1];
    const Corner *c = &corners[2];
    double area = (b->x - a->x) * (c->y - a->y) - (c->x - a->x) * (b->y - a->y);
    if (fabs(area) < 1e-9) {
        return;
    }
    int32_t varyings = job.is_lit ? VARYING_COUNT : VARYING_V + 1;
    double across[VARYING_COUNT];
    double down[VARYING_COUNT];
    for (int32_t i = 0; i < varyings; i++) {
        double to_b = (b->values[i] - a->values[i]) / area;
        double to_c = (c->values[i] - a->values[i]) / area;
        across[i] = to_b * (c->y - a->y) - to_c * (b->y - a->y);
        down[i] = to_c * (b->x - a->x) - to_b * (c->x - a->x);
        job.slopes[i] = within_limit(across[i]);
    }
    job.ahead = reach_ahead(job.brush->picture, down);
    int32_t top = INT32_MAX;
    int32_t bottom = INT32_MIN;
    for (int32_t i = 0; i < count; i++) {
        top = lesser(top, first_pixel_from(corners[i].y));
        bottom = greater(bottom, first_pixel_from(corners[i].y));
    }
    bottom = lesser(bottom, target->clip.bottom);
    PixelSpan spans[BATCH_ROWS] = {0};
    job.spans = spans;
    for (job.top = greater(top, target->clip.top); job.top < bottom; job.top += BATCH_ROWS) {
        job.count = lesser(bottom - job.top, BATCH_ROWS);
        for (int32_t row = 0; row < job.count; row++) {
            spans[row] = (PixelSpan){.left = INT32_MAX, .right = INT32_MIN};
        }
        for (int32_t i = 0; i < count; i++) {
            trace_edge(spans, &job, &corners[i], &corners[i + 1 < count ? i + 1 : 0]);
        }
        for (int32_t row = 0; row < job.count; row++) {
            PixelSpan *span = &spans[row];
            span->anchor = span->left;
            for (int32_t i = 0; i < varyings; i++) {
                span->values[i] = within_limit(a->values[i] + 0.5 + (span->anchor + 0.5 - a->x) * across[i] +
                                               (job.top + row + 0.5 - a->y) * down[i]);
            }
            span->left = greater(span->left, target->clip.left);
            span->right = lesser(span->right, target->clip.right);
        }
        pixels_draw_spans(target->lanes, &job);
    }
}

// A sliver does not count, because a small error in its last corner would be a large one in its picture.
static bool is_parallelogram(const Vec2 corners[4])
{
    Vec2 across = vec_subtract(corners[1], corners[0]);
    Vec2 down = vec_subtract(corners[3], corners[0]);
    Vec2 error = vec_abs(vec_subtract(vec_subtract(corners[2], corners[1]), down));
    Vec2 bounds = vec_add(vec_abs(across), vec_abs(down));
    return error.x + error.y < PARALLELOGRAM_ERROR &&
           fabsf(across.x * down.y - across.y * down.x) > float_max(bounds.x, bounds.y);
}

void spans_draw_quad(const SpanTarget *target, const Brush *brush, const Vec2 corners[4], const Color *lights)
{
    Corner all[4];
    for (int32_t i = 0; i < 4; i++) {
        int32_t u = i == 1 || i == 2 ? brush->part.right - brush->part.left : 0;
        int32_t v = i >= 2 ? brush->part.bottom - brush->part.top : 0;
        Color light = lights ? lights[i] : 0;
        all[i] = (Corner){corners[i].x,
                          corners[i].y,
                          {256.0 * u - 128, 256.0 * v - 128, light >> 24, light >> 16 & 0xff, light >> 8 & 0xff}};
    }
    SpanJob job = {.target = target->raster, .brush = brush, .is_lit = lights != NULL};
    if (!lights && is_parallelogram(corners)) {
        draw_polygon(target, job, all, 4);
    } else {
        draw_polygon(target, job, all, 3);
        draw_polygon(target, job, (Corner[]){all[0], all[2], all[3]}, 3);
    }
}
