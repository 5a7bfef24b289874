// Makes rasters, and finds which parts of them are transparent or opaque.
#include "render/canvas/raster.h"

#include "base/fatal.h"

#include <stdlib.h>
#include <string.h>

// Starting a run costs about as much as blending this many pixels. So a shorter gap is drawn with its neighbours, and
// a shorter opaque stretch is blended with them.
enum { SHORTEST_GAP = 2 * RASTER_GROUP, SHORTEST_OPAQUE = 6 * RASTER_GROUP };

// In a raster with fewer pixels than this, skipping the transparent ones saves less than looking for them costs.
enum { SMALLEST_WITH_CLEARANCES = 64 * 64 };

// This many pixels fill a line of the processor's cache.
enum { LINE_PIXELS = 16 };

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
    // A turned picture is read across its rows. If they were an even number of lines apart, they would all compete for
    // the same few places in the cache.
    stride += stride % (2 * LINE_PIXELS) == 0 ? LINE_PIXELS : 0;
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
        free(raster->clearances);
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
static int32_t find_row_runs(const Raster *raster, int32_t y, PixelRun *runs)
{
    const uint32_t *row = raster->pixels + y * raster->stride;
    const int32_t width = raster->width;
    int32_t count = 0;
    for (int32_t left = 0, right = 0; left < width; left = right) {
        Cover cover = cover_at(row, left, width);
        do {
            right += RASTER_GROUP;
        } while (right < width && cover_at(row, right, width) == cover);
        if (cover == COVER_NONE) {
            continue;
        }
        PixelRun run = {left, right < width ? right : width, y * raster->stride + left,
                        cover == COVER_FULL && right - left >= SHORTEST_OPAQUE};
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
        count += find_row_runs(raster, y, runs + count);
        raster->row_runs[y + 1] = count;
    }
    raster->runs = memcpy(allocate((size_t)count, sizeof *runs), runs, (size_t)count * sizeof *runs);
    arena_free(&scratch);
}

int32_t raster_pack(Raster *raster)
{
    int32_t count = 0;
    for (PixelRun *run = raster->runs; run < raster->runs + raster->row_runs[raster->height]; run++) {
        memmove(raster->pixels + count, raster->pixels + run->first,
                (size_t)(run->right - run->left) * sizeof(uint32_t));
        run->first = count;
        count += run->right - run->left;
    }
    uint32_t *fewer = realloc(raster->pixels, ((size_t)count + RASTER_GROUP) * sizeof(uint32_t));
    raster->pixels = fewer ? fewer : raster->pixels;
    raster->stride = 0;
    return count;
}

static uint8_t nearer(uint8_t clearance, uint8_t neighbour)
{
    return neighbour < clearance ? neighbour + 1 : clearance;
}

// Passes each cell's clearance on to its later neighbours. A `step` of -1 starts at the last cell, and runs backward.
static void spread_clearances(uint8_t *first, int32_t columns, int32_t rows, ptrdiff_t step)
{
    for (int32_t y = 0; y < rows; y++) {
        uint8_t *row = first + step * y * columns;
        for (int32_t x = 0; x < columns; x++) {
            uint8_t clearance = row[step * x];
            if (clearance > 0 && y > 0) {
                const uint8_t *before = row + step * (x - columns);
                clearance = nearer(nearer(nearer(clearance, *before), before[x > 0 ? -step : 0]),
                                   before[x + 1 < columns ? step : 0]);
            }
            row[step * x] = x > 0 ? nearer(clearance, row[step * (x - 1)]) : clearance;
        }
    }
}

static void find_clearances(Raster *raster)
{
    int32_t columns = raster_cells_in(raster->width);
    int32_t rows = raster_cells_in(raster->height);
    size_t count = (size_t)columns * (size_t)rows;
    uint8_t *clearances = memset(allocate(count, 1), UINT8_MAX, count);
    for (int32_t y = 0; y < raster->height; y++) {
        const uint32_t *pixels = raster->pixels + y * raster->stride;
        uint8_t *cells = clearances + y / RASTER_CELL * columns;
        for (int32_t column = 0; column < columns; column++) {
            uint32_t any = 0;
            for (int32_t x = 0; x < RASTER_CELL; x++) {
                any |= pixels[column * RASTER_CELL + x];
            }
            cells[column] = any ? 0 : cells[column];
        }
    }
    spread_clearances(clearances, columns, rows, 1);
    spread_clearances(clearances + count - 1, columns, rows, -1);
    raster->clearances = clearances;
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
    if (bitmap.width * bitmap.height >= SMALLEST_WITH_CLEARANCES) {
        find_clearances(raster);
    }
    return raster;
}
