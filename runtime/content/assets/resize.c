// Calls stb_image_resize or stb_image_resize2 to scale a bitmap.
#include "content/assets/resize.h"

// cmake/stb.cmake chooses the header.
#ifdef STARCRYPT_STB_RESIZE2
#include <stb_image_resize2.h>
#else
#include <stb_image_resize.h>
#endif

Bitmap resize_bitmap(Arena *arena, Bitmap bitmap, int32_t width, int32_t height, ResizeFilter filter)
{
    enum { CHANNELS = 4, ALPHA_CHANNEL = 3 };
    unsigned char *rgba = arena_array(arena, width * height, CHANNELS);
    stbir_filter kernel = filter == RESIZE_SMOOTH ? STBIR_FILTER_DEFAULT : STBIR_FILTER_BOX;
    bool is_linear = filter == RESIZE_AVERAGE;
#ifdef STARCRYPT_STB_RESIZE2
    stbir_resize(bitmap.rgba, bitmap.width, bitmap.height, 0, rgba, width, height, 0, STBIR_RGBA,
                 is_linear ? STBIR_TYPE_UINT8 : STBIR_TYPE_UINT8_SRGB, STBIR_EDGE_CLAMP, kernel);
#else
    stbir_resize_uint8_generic(bitmap.rgba, bitmap.width, bitmap.height, 0, rgba, width, height, 0, CHANNELS,
                               ALPHA_CHANNEL, 0, STBIR_EDGE_CLAMP, kernel,
                               is_linear ? STBIR_COLORSPACE_LINEAR : STBIR_COLORSPACE_SRGB, NULL);
#endif
    return (Bitmap){rgba, width, height};
}
