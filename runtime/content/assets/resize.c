// Calls stb_image_resize or stb_image_resize2 to scale a bitmap.
#include "content/assets/resize.h"

// cmake/stb.cmake chooses the header.
#ifdef STARCRYPT_STB_RESIZE2
#include <stb_image_resize2.h>
#else
#include <stb_image_resize.h>
#endif

enum { CHANNELS = 4, ALPHA_CHANNEL = 3 };

void resize_part(Bitmap bitmap, Rect part, unsigned char *rgba, int32_t width, int32_t height, ResizeFilter filter)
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

Bitmap resize_bitmap(Arena *arena, Bitmap bitmap, int32_t width, int32_t height, ResizeFilter filter)
{
    unsigned char *rgba = arena_array(arena, width * height, CHANNELS);
    resize_part(bitmap, (Rect){0, 0, (float)bitmap.width, (float)bitmap.height}, rgba, width, height, filter);
    return (Bitmap){rgba, width, height};
}
