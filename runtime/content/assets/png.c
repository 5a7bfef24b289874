// Encodes PNG files with stb_image_write.
#include "content/assets/png.h"

#include <assert.h>
#include <stb_image_write.h>

typedef struct {
    Arena *arena;
    Png png;
} Encoding;

// stb hands over the whole file in one call.
static void keep(void *context, void *bytes, int size)
{
    Encoding *encoding = context;
    encoding->png = (Png){arena_copy(encoding->arena, bytes, (size_t)size), (size_t)size};
}

Png png_encode(Arena *arena, const void *pixels, int32_t width, int32_t height, int32_t channels)
{
    assert(channels == 3 || channels == 4);
    Encoding encoding = {.arena = arena};
    stbi_write_png_to_func(keep, &encoding, width, height, channels, pixels, width * channels);
    return encoding.png;
}
