// Makes rasters, and finds their transparent and opaque stretches.
#include "render/canvas/raster.h"

#include "base/fatal.h"

#include <stdlib.h>
#include <string.h>

// Starting a run costs about as much as blending this many pixels. So a shorter gap is drawn with its neighbours, and
// a shorter opaque stretch is blended with them.
enum { SHORTEST_GAP = 2 * RASTER_GROUP, SHORTEST_OPAQUE = 6 * RASTER_GROUP };

typedef enum { COVER_NONE, COVER_PARTIAL, COVER_FULL } Cover;

// Rasters are freed one by one, and most are far smaller than an arena's block.
static void *allocate(size_t count, size_t size)
{
    void *memory = calloc(count > 0 ? count : 1, size);
    if (!memory) {
        fatal("out of memory");
    }
    return memory;
}

Raster *raster_create(int32_t width, int32_t height)
{
    int32_t stride = (width + RASTER_GROUP - 1) / RASTER_GROUP * RASTER_GROUP;
    Raster *raster = allocate(1, sizeof *raster);
    *raster = (Raster){.pixels = allocate((size_t)stride * ((size_t)height + 1) + RASTER_GROUP, sizeof(uint32_t)),
                       .width = width,
                       .height = height,
                       .stride = stride};
    return raster;
}

void raster_destroy(Raster *raster)
{
    if (raster) {
        free(raster->pixels);
        free(raster->runs);
        free(raster->row_runs);
        free(raster);
    }
}

// `left` is the first pixel of a group.
static Cover cover_at(const uint32_t *row, int32_t left, int32_t width)
{
    uint32_t any = 0;
    uint32_t all = UINT32_MAX;
    for (int32_t x = left; x < left + RASTER_GROUP; x++) {
        any |= row[x];
        all &= x < width ? row[x] : UINT32_MAX;
    }
    if (any == 0) {
        return COVER_NONE;
    }
    return all >> 24 == 0xff ? COVER_FULL : COVER_PARTIAL;
}

// Fills `runs`, which has room for one run for each group, and returns their number.
static int32_t find_row_runs(const uint32_t *row, int32_t width, PixelRun *runs)
{
    int32_t count = 0;
    for (int32_t left = 0, right = 0; left < width; left = right) {
        Cover cover = cover_at(row, left, width);
        do {
            right += RASTER_GROUP;
        } while (right < width && cover_at(row, right, width) == cover);
        if (cover == COVER_NONE) {
            continue;
        }
        PixelRun run = {left, right < width ? right : width, cover == COVER_FULL && right - left >= SHORTEST_OPAQUE};
        if (count > 0 && !run.is_opaque && !runs[count - 1].is_opaque && left - runs[count - 1].right < SHORTEST_GAP) {
            runs[count - 1].right = run.right;
        } else {
            runs[count++] = run;
        }
    }
    return count;
}

void raster_find_runs(Raster *raster)
{
    assert(!raster->runs);
    Arena scratch = {0};
    PixelRun *runs = arena_reserve(&scratch, raster->stride / RASTER_GROUP * raster->height, sizeof *runs);
    raster->row_runs = allocate((size_t)raster->height + 1, sizeof(int32_t));
    int32_t count = 0;
    for (int32_t y = 0; y < raster->height; y++) {
        count += find_row_runs(raster->pixels + y * raster->stride, raster->width, runs + count);
        raster->row_runs[y + 1] = count;
    }
    raster->runs = memcpy(allocate((size_t)count, sizeof *runs), runs, (size_t)count * sizeof *runs);
    arena_free(&scratch);
}

Raster *raster_from_bitmap(Bitmap bitmap)
{
    Raster *raster = raster_create(bitmap.width, bitmap.height);
    for (int32_t y = 0; y < bitmap.height; y++) {
        const unsigned char *rgba = bitmap.rgba + (size_t)y * (size_t)bitmap.width * 4;
        uint32_t *row = raster->pixels + y * raster->stride;
        for (int32_t x = 0; x < bitmap.width; x++) {
            uint32_t alpha = rgba[x * 4 + 3];
            uint32_t weight = alpha + (alpha >> 7); // from 0 to 256
            uint32_t red_and_blue = ((uint32_t)rgba[x * 4] << 16 | rgba[x * 4 + 2]) * weight + 0x800080;
            row[x] = alpha << 24 | (red_and_blue >> 8 & 0xff00ff) | ((rgba[x * 4 + 1] * weight + 0x80) & 0xff00);
        }
    }
    raster_find_runs(raster);
    return raster;
}
