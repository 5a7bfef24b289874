// A Raster is a picture in memory, in the form that is quickest to draw without a GPU.
#pragma once

#include "base/geometry.h"
#include "content/assets/pixels.h"

// The pixel loops work on this many pixels at once.
enum { RASTER_GROUP = 8 };

// The side of the squares for which a raster knows how far away its visible pixels are.
enum { RASTER_CELL = 4 };

// A rectangle of whole pixels. `right` and `bottom` lie just outside it.
typedef struct {
    int32_t left, top, right, bottom;
} PixelBox;

// Drops any fractions. The sides must fit in an integer.
static inline PixelBox pixel_box_of(Rect rect)
{
    return (PixelBox){(int32_t)rect.left, (int32_t)rect.top, (int32_t)rect.right, (int32_t)rect.bottom};
}

static inline bool pixel_box_is_empty(PixelBox box)
{
    return box.left >= box.right || box.top >= box.bottom;
}

static inline PixelBox pixel_box_intersect(PixelBox a, PixelBox b)
{
    return (PixelBox){a.left > b.left ? a.left : b.left, a.top > b.top ? a.top : b.top,
                      a.right < b.right ? a.right : b.right, a.bottom < b.bottom ? a.bottom : b.bottom};
}

// A run is a stretch of one row that has something to draw. The pixels between runs are transparent.
typedef struct {
    int32_t left, right;
    int32_t first; // the index of its first pixel
    bool is_opaque;
} PixelRun;

// A pixel is 0xAARRGGBB, with premultiplied alpha. The loops may read a group of pixels past the end of any row, and
// write them back unchanged. If the raster is drawn from, they may also read one row past the last.
typedef struct {
    uint32_t *pixels;
    int32_t width, height;
    int32_t stride;    // the number of pixels from one row to the next
    PixelRun *runs;    // only a raster that is drawn from needs them
    int32_t *row_runs; // row y has the runs from row_runs[y] up to row_runs[y + 1]
    // For each cell, row by row, the distance in cells to the nearest one that is not transparent, with a diagonal step
    // counting as one. It is NULL in a raster that is small, or is never scaled or turned.
    uint8_t *clearances;
    bool is_sharp; // when it is scaled or turned, each place shows the nearest pixel, and not a mix of four
} Raster;

static inline PixelBox raster_box(const Raster *raster)
{
    return (PixelBox){0, 0, raster->width, raster->height};
}

static inline int32_t raster_cells_in(int32_t pixels)
{
    return (pixels + RASTER_CELL - 1) / RASTER_CELL;
}

// Returns a transparent raster that has no runs yet.
Raster *raster_create(int32_t width, int32_t height);

// Call this when the pixels are final, and before the raster is drawn from.
void raster_find_runs(Raster *raster);

// Frees the pixels between the runs, and so breaks up the rows. The raster can then only be copied, which is quicker
// because its pixels are read in order. Returns how many pixels are left.
int32_t raster_pack(Raster *raster);

// Returns a raster that is ready to be drawn from.
Raster *raster_from_bitmap(Bitmap bitmap);

// `raster` may be NULL.
void raster_destroy(Raster *raster);
