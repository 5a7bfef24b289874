// Calls stb_image_resize or stb_image_resize2 to scale a bitmap, or repeats its pixels.
#include "content/assets/resize.h"

#include <string.h>

// cmake/stb.cmake chooses the header.
#ifdef STARCRYPT_STB_RESIZE2
#include <stb_image_resize2.h>
#else
#include <stb_image_resize.h>
#endif

enum { CHANNELS = 4, ALPHA_CHANNEL = 3, BLOCK_SIDE = 8, FEWEST_BLOCKS = 2 };

static void call_stb(Bitmap bitmap, Rect part, unsigned char *rgba, int32_t width, int32_t height, ResizeFilter filter)
{
    int stride = bitmap.width * CHANNELS;
    const unsigned char *corner = bitmap.rgba + (int)part.top * stride + (int)part.left * CHANNELS;
    int part_width = (int)rect_size(part).x;
    int part_height = (int)rect_size(part).y;
    stbir_filter kernel = filter == RESIZE_SMOOTH ? STBIR_FILTER_DEFAULT : STBIR_FILTER_BOX;
    bool is_linear = filter == RESIZE_AVERAGE;
#ifdef STARCRYPT_STB_RESIZE2
    stbir_resize(corner, part_width, part_height, stride, rgba, width, height, 0, STBIR_RGBA,
                 is_linear ? STBIR_TYPE_UINT8 : STBIR_TYPE_UINT8_SRGB, STBIR_EDGE_CLAMP, kernel);
#else
    stbir_resize_uint8_generic(corner, part_width, part_height, stride, rgba, width, height, 0, CHANNELS, ALPHA_CHANNEL,
                               0, STBIR_EDGE_CLAMP, kernel, is_linear ? STBIR_COLORSPACE_LINEAR : STBIR_COLORSPACE_SRGB,
                               NULL);
#endif
}

// Writes the average of a block of pixels. A pixel's colour counts as much as the pixel is opaque, but always a little,
// so that a transparent block keeps its colour.
static void average_block(const unsigned char *corner, int32_t stride, int32_t width, int32_t height,
                          unsigned char *average)
{
    uint32_t sums[CHANNELS] = {0};
    uint32_t weights = 0;
    for (int32_t y = 0; y < height; y++) {
        for (int32_t x = 0; x < width; x++) {
            const unsigned char *pixel = corner + y * stride + x * CHANNELS;
            uint32_t weight = 64U * pixel[ALPHA_CHANNEL] + 1;
            sums[0] += weight * pixel[0];
            sums[1] += weight * pixel[1];
            sums[2] += weight * pixel[2];
            sums[ALPHA_CHANNEL] += pixel[ALPHA_CHANNEL];
            weights += weight;
        }
    }
    for (int32_t i = 0; i < CHANNELS; i++) {
        uint32_t total = i == ALPHA_CHANNEL ? (uint32_t)(width * height) : weights;
        average[i] = (unsigned char)(total > 0 ? (sums[i] + total / 2) / total : 0);
    }
}

// Returns a bitmap with one pixel for each block of a part. The blocks at the right and bottom edges may be smaller.
static Bitmap average_blocks(Arena *arena, Bitmap bitmap, Rect part)
{
    int32_t part_width = (int32_t)rect_size(part).x;
    int32_t part_height = (int32_t)rect_size(part).y;
    int32_t width = (part_width + BLOCK_SIDE - 1) / BLOCK_SIDE;
    int32_t height = (part_height + BLOCK_SIDE - 1) / BLOCK_SIDE;
    int32_t stride = bitmap.width * CHANNELS;
    unsigned char *rgba = arena_reserve(arena, width * height, CHANNELS);
    unsigned char *next = rgba;
    for (int32_t y = 0; y < part_height; y += BLOCK_SIDE) {
        for (int32_t x = 0; x < part_width; x += BLOCK_SIDE, next += CHANNELS) {
            average_block(bitmap.rgba + ((int32_t)part.top + y) * stride + ((int32_t)part.left + x) * CHANNELS, stride,
                          part_width - x < BLOCK_SIDE ? part_width - x : BLOCK_SIDE,
                          part_height - y < BLOCK_SIDE ? part_height - y : BLOCK_SIDE, next);
        }
    }
    return (Bitmap){rgba, width, height};
}

// stb takes about a second to average the largest image. If each pixel of the result covers many blocks, averaging the
// blocks first is several times quicker, and looks the same.
void resize_part(Bitmap bitmap, Rect part, unsigned char *rgba, int32_t width, int32_t height, ResizeFilter filter)
{
    Arena scratch = {0};
    if (filter == RESIZE_AVERAGE && rect_size(part).x >= (float)(width * FEWEST_BLOCKS * BLOCK_SIDE) &&
        rect_size(part).y >= (float)(height * FEWEST_BLOCKS * BLOCK_SIDE)) {
        bitmap = average_blocks(&scratch, bitmap, part);
        part = (Rect){0, 0, (float)bitmap.width, (float)bitmap.height};
    }
    call_stb(bitmap, part, rgba, width, height, filter);
    arena_free(&scratch);
}

Bitmap resize_into_blocks(Arena *arena, Bitmap bitmap, Rect part, int32_t times)
{
    int32_t width = (int32_t)rect_size(part).x * times;
    int32_t height = (int32_t)rect_size(part).y * times;
    int32_t stride = width * CHANNELS;
    unsigned char *rgba = arena_reserve(arena, width * height, CHANNELS);
    for (int32_t y = 0; y < height; y += times) {
        const unsigned char *from =
            bitmap.rgba + (((int32_t)part.top + y / times) * bitmap.width + (int32_t)part.left) * CHANNELS;
        unsigned char *row = rgba + y * stride;
        for (int32_t x = 0; x < width; x += times, from += CHANNELS) {
            for (int32_t i = 0; i < times; i++) {
                memcpy(row + (x + i) * CHANNELS, from, CHANNELS);
            }
        }
        for (int32_t i = 1; i < times; i++) {
            memcpy(row + i * stride, row, (size_t)stride);
        }
    }
    return (Bitmap){rgba, width, height};
}

Bitmap resize_bitmap(Arena *arena, Bitmap bitmap, int32_t width, int32_t height, ResizeFilter filter)
{
    unsigned char *rgba = arena_array(arena, width * height, CHANNELS);
    resize_part(bitmap, (Rect){0, 0, (float)bitmap.width, (float)bitmap.height}, rgba, width, height, filter);
    return (Bitmap){rgba, width, height};
}
