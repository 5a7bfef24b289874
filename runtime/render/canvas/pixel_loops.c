// Copies, samples and blends pixels, a group at a time.
//
// These loops treat the same bits as pixels and as channels, which no compiler vectorises by itself. So they use the
// vector types of gcc and clang, which become plain integers on a processor without vectors.
#include "render/canvas/pixel_loops.h"

#include <string.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "the left pixel of a pair is its low half");

#define GROUP_OF(Type) Type __attribute__((vector_size(RASTER_GROUP * 4)))
typedef GROUP_OF(uint32_t) Group;
typedef GROUP_OF(uint64_t) PixelPairs;
typedef GROUP_OF(uint16_t) Halves;
typedef GROUP_OF(int32_t) Ints;
typedef GROUP_OF(float) Floats;

// Each channel has 16 bits here, which leaves room to multiply it by a weight from 0 to 256.
typedef struct {
    Halves blue_red, green_alpha;
} Channels;

// The constants that choose one version of a loop.
typedef struct {
    enum { TINT_NONE, TINT_EVEN, TINT_LIT } tint;
    Blend blend;
    bool is_sharp;
} Variant;

static const Ints lane_numbers = {0, 1, 2, 3, 4, 5, 6, 7};

LANES_INLINE Group load(const uint32_t *from)
{
    Group pixels;
    memcpy(&pixels, from, sizeof pixels);
    return pixels;
}

LANES_INLINE void store(uint32_t *to, Group pixels)
{
    memcpy(to, &pixels, sizeof pixels);
}

LANES_INLINE Channels split(Group pixels)
{
    return (Channels){(Halves)pixels & 0xff, (Halves)pixels >> 8};
}

LANES_INLINE Group join(Channels channels)
{
    return (Group)(channels.blue_red | channels.green_alpha << 8);
}

// Returns each pixel's number in both of its halves.
LANES_INLINE Halves in_both_halves(Group numbers)
{
    return (Halves)(numbers | numbers << 16);
}

// Turns 0 to 255 into 0 to 256, so that a shift can take the place of a division.
LANES_INLINE Halves weight_of(Halves channel)
{
    return channel + (channel >> 7);
}

LANES_INLINE Channels weigh(Channels channels, Channels weights)
{
    return (Channels){(channels.blue_red * weights.blue_red + 0x80) >> 8,
                      (channels.green_alpha * weights.green_alpha + 0x80) >> 8};
}

LANES_INLINE Channels mix(Channels from, Channels to, Halves weight)
{
    Halves rest = 256 - weight;
    return (Channels){(from.blue_red * rest + to.blue_red * weight + 0x80) >> 8,
                      (from.green_alpha * rest + to.green_alpha * weight + 0x80) >> 8};
}

LANES_INLINE Halves add_up_to_255(Halves a, Halves b)
{
    Halves sum = a + b;
    return (sum | -(sum >> 8)) & 0xff;
}

LANES_INLINE Ints clamp(Ints values, int32_t most)
{
    Ints excess = (values & ~(values >> 31)) - most;
    return most + (excess & excess >> 31);
}

// Returns the premultiplied channels of a colour.
LANES_INLINE Channels channels_of(Color color)
{
    Halves alpha = weight_of(in_both_halves((Group){0} + (color & 0xff)));
    return weigh(split((Group){0} + (color >> 8 | 0xff000000)), (Channels){alpha, alpha});
}

LANES_INLINE Channels weights_of(Channels tint)
{
    return (Channels){weight_of(tint.blue_red), weight_of(tint.green_alpha)};
}

// Blends a group into a row that has `count` more pixels to draw. It leaves any later pixels as they are.
LANES_INLINE void blend_group(uint32_t *to, Channels over, int32_t count, Blend blend)
{
    if (count < RASTER_GROUP) {
        Halves wanted = (Halves)((lane_numbers - count) >> 31);
        over = (Channels){over.blue_red & wanted, over.green_alpha & wanted};
    }
    Channels under = split(load(to));
    if (blend == BLEND_ADD) {
        store(to, join((Channels){add_up_to_255(under.blue_red, over.blue_red),
                                  add_up_to_255(under.green_alpha, over.green_alpha)}));
    } else {
        Halves rest = 256 - weight_of(in_both_halves((Group)over.green_alpha >> 16));
        under = weigh(under, (Channels){rest, rest});
        store(to, join((Channels){under.blue_red + over.blue_red, under.green_alpha + over.green_alpha}));
    }
}

LANES_INLINE void copy_rows(const CopyJob *given, Variant variant)
{
    const CopyJob job = *given; // the compiler cannot know that writing pixels leaves the original alone
    const Raster target = *job.target;
    const Raster picture = *job.brush->picture;
    const Channels tint = weights_of(channels_of(job.brush->color));
    for (int32_t y = job.box.top; y < job.box.bottom; y++) {
        const PixelRun *end = picture.runs + picture.row_runs[y + job.shift_y + 1];
        for (const PixelRun *run = picture.runs + picture.row_runs[y + job.shift_y]; run < end; run++) {
            int32_t left = run->left - job.shift_x > job.box.left ? run->left - job.shift_x : job.box.left;
            int32_t right = run->right - job.shift_x < job.box.right ? run->right - job.shift_x : job.box.right;
            if (left >= right) {
                continue;
            }
            uint32_t *to = target.pixels + y * target.stride + left;
            const uint32_t *from = picture.pixels + run->first + (left + job.shift_x - run->left);
            if (variant.tint == TINT_NONE && variant.blend == BLEND_NORMAL && run->is_opaque) {
                memcpy(to, from, (size_t)(right - left) * sizeof *to);
                continue;
            }
            for (int32_t x = 0; x < right - left; x += RASTER_GROUP) {
                Channels over = split(load(from + x));
                blend_group(to + x, variant.tint == TINT_NONE ? over : weigh(over, tint), right - left - x,
                            variant.blend);
            }
        }
    }
}

LANES_INLINE void copy(const CopyJob *job)
{
    if (job->brush->blend == BLEND_ADD) {
        copy_rows(job, (Variant){TINT_EVEN, BLEND_ADD, false});
    } else if (job->brush->color != COLOR_WHITE) {
        copy_rows(job, (Variant){TINT_EVEN, BLEND_NORMAL, false});
    } else {
        copy_rows(job, (Variant){TINT_NONE, BLEND_NORMAL, false});
    }
}

LANES_TABLE(copy_loops, copy, CopyJob);

void pixels_copy(Lanes lanes, const CopyJob *job)
{
    copy_loops[lanes](job);
}

LANES_INLINE void fill_spans(const SpanJob *job)
{
    const Blend blend = job->brush->blend;
    const bool covers = blend == BLEND_NORMAL && (job->brush->color & 0xff) == 0xff;
    const Channels color = channels_of(job->brush->color);
    for (int32_t row = 0; row < job->count; row++) {
        uint32_t *to = job->target->pixels + (job->top + row) * job->target->stride;
        int32_t x = job->spans[row].left;
        const int32_t right = job->spans[row].right;
        for (; covers && x + RASTER_GROUP <= right; x += RASTER_GROUP) {
            store(to + x, join(color));
        }
        for (; x < right; x += RASTER_GROUP) {
            blend_group(to + x, color, right - x, blend);
        }
    }
}

LANES_INLINE uint64_t load_pair(const uint32_t *from)
{
    uint64_t pair = 0;
    memcpy(&pair, from, sizeof pair);
    return pair;
}

// Mixes the pixel at each place with the one to its right. One read gets both.
LANES_INLINE Channels mix_across(const uint32_t *pixels, const uint32_t places[RASTER_GROUP], Halves weight)
{
    PixelPairs even = {load_pair(pixels + places[0]), load_pair(pixels + places[2]), load_pair(pixels + places[4]),
                       load_pair(pixels + places[6])};
    PixelPairs odd = {load_pair(pixels + places[1]), load_pair(pixels + places[3]), load_pair(pixels + places[5]),
                      load_pair(pixels + places[7])};
    Group left = (Group)((even & UINT32_MAX) | odd << 32);
    Group right = (Group)(even >> 32 | (odd & ~(uint64_t)UINT32_MAX));
    return mix(split(left), split(right), weight);
}

// `u` and `v` are in 256ths of a pixel from the middle of the first pixel.
LANES_INLINE Channels pick_nearest(const uint32_t *pixels, uint32_t stride, Group u, Group v)
{
    Group at = ((v + 128) >> 8) * stride + ((u + 128) >> 8);
    return split((Group){pixels[at[0]], pixels[at[1]], pixels[at[2]], pixels[at[3]], pixels[at[4]], pixels[at[5]],
                         pixels[at[6]], pixels[at[7]]});
}

// Mixes the four pixels around each place. `ahead` is as in SpanJob.
LANES_INLINE Channels mix_around(const uint32_t *pixels, uint32_t stride, Group u, Group v, int32_t ahead)
{
    uint32_t places[RASTER_GROUP];
    store(places, (v >> 8) * stride + (u >> 8));
    for (int32_t i = 0; ahead != 0 && i < RASTER_GROUP; i++) {
        __builtin_prefetch(pixels + places[i] + ahead);
    }
    Halves across = in_both_halves(u & 0xff);
    return mix(mix_across(pixels, places, across), mix_across(pixels + stride, places, across),
               in_both_halves(v & 0xff));
}

// `steps` are the distances of a group's pixels from the span's anchor.
LANES_INLINE Group value_at(const SpanJob *job, const PixelSpan *span, Varying varying, Floats steps, int32_t most)
{
    return (Group)clamp(__builtin_convertvector(span->values[varying] + steps * job->slopes[varying], Ints), most);
}

LANES_INLINE Channels light_at(const SpanJob *job, const PixelSpan *span, Floats steps)
{
    return (Channels){
        (Halves)(value_at(job, span, VARYING_BLUE, steps, 0xff) | value_at(job, span, VARYING_RED, steps, 0xff) << 16),
        (Halves)(value_at(job, span, VARYING_GREEN, steps, 0xff) | 0xff0000)};
}

// Returns how many pixels of a span, from `x` on, are sure to be transparent. `pace` is how many of them it takes to
// cross one pixel of the picture.
LANES_INLINE int32_t count_transparent(const SpanJob *job, const PixelSpan *span, int32_t x, float pace)
{
    const PixelBox part = job->brush->part;
    const Raster *picture = job->brush->picture;
    float steps = (float)(x - span->anchor);
    float u = (span->values[VARYING_U] + steps * job->slopes[VARYING_U]) / 256;
    float v = (span->values[VARYING_V] + steps * job->slopes[VARYING_V]) / 256;
    uint32_t column =
        (uint32_t)(part.left + (int32_t)float_clamp(u, 0, (float)(part.right - part.left - 1))) / RASTER_CELL;
    uint32_t row = (uint32_t)(part.top + (int32_t)float_clamp(v, 0, (float)(part.bottom - part.top - 1))) / RASTER_CELL;
    int32_t clearance = picture->clearances[row * (uint32_t)raster_cells_in(picture->width) + column];
    // The place may be at the edge of its cell, and filtering reaches one pixel further.
    return clearance < 2 ? 0 : 1 + (int32_t)((float)((clearance - 1) * RASTER_CELL - 1) * pace);
}

// At the part's last column or row, the neighbour that is read beyond it has no weight.
LANES_INLINE void sample_spans(const SpanJob *given, Variant variant)
{
    const SpanJob job = *given;
    const PixelBox part = job.brush->part;
    const uint32_t stride = (uint32_t)job.brush->picture->stride;
    const uint32_t *pixels = job.brush->picture->pixels + part.top * job.brush->picture->stride + part.left;
    const Channels tint = weights_of(channels_of(job.brush->color));
    const bool skips = job.brush->picture->clearances != NULL;
    const float pace = 256 / float_max(float_max(fabsf(job.slopes[VARYING_U]), fabsf(job.slopes[VARYING_V])), 1);
    for (int32_t row = 0; row < job.count; row++) {
        const PixelSpan span = job.spans[row];
        uint32_t *to = job.target->pixels + (job.top + row) * job.target->stride;
        for (int32_t x = span.left; x < span.right;) {
            int32_t transparent = skips ? count_transparent(&job, &span, x, pace) : 0;
            if (transparent > 0) {
                x += transparent;
                continue;
            }
            Floats steps = __builtin_convertvector(lane_numbers + (x - span.anchor), Floats);
            Group u = value_at(&job, &span, VARYING_U, steps, (part.right - part.left - 1) << 8);
            Group v = value_at(&job, &span, VARYING_V, steps, (part.bottom - part.top - 1) << 8);
            Channels over =
                variant.is_sharp ? pick_nearest(pixels, stride, u, v) : mix_around(pixels, stride, u, v, job.ahead);
            if (variant.tint != TINT_NONE) {
                over = weigh(over, variant.tint == TINT_LIT ? weights_of(light_at(&job, &span, steps)) : tint);
            }
            blend_group(to + x, over, span.right - x, variant.blend);
            x += RASTER_GROUP;
        }
    }
}

LANES_INLINE void draw_picture_spans(const SpanJob *job, bool is_sharp)
{
    if (job->is_lit) {
        sample_spans(job, (Variant){TINT_LIT, BLEND_NORMAL, is_sharp});
    } else if (job->brush->blend == BLEND_ADD) {
        sample_spans(job, (Variant){TINT_EVEN, BLEND_ADD, is_sharp});
    } else if (job->brush->color != COLOR_WHITE) {
        sample_spans(job, (Variant){TINT_EVEN, BLEND_NORMAL, is_sharp});
    } else {
        sample_spans(job, (Variant){TINT_NONE, BLEND_NORMAL, is_sharp});
    }
}

LANES_INLINE void draw_spans(const SpanJob *job)
{
    if (!job->brush->picture) {
        fill_spans(job);
    } else if (job->brush->picture->is_sharp) {
        draw_picture_spans(job, true);
    } else {
        draw_picture_spans(job, false);
    }
}

LANES_TABLE(span_loops, draw_spans, SpanJob);

void pixels_draw_spans(Lanes lanes, const SpanJob *job)
{
    span_loops[lanes](job);
}
