// Decodes PNG and JPEG files with stb_image, and turns photographs upright.
#include "content/assets/pixels.h"

#include "content/assets/jpeg.h"

#include <errno.h>
#include <stb_image.h>
#include <stdlib.h>
#include <string.h>

// Returns false if there is no memory for the turned pixels.
static bool turn_upright(Pixels *pixels, const JpegFacts *facts)
{
    Pixels stored = *pixels;
    pixels->rgba = malloc((size_t)stored.width * (size_t)stored.height * STBI_rgb_alpha);
    pixels->width = facts->transposes ? stored.height : stored.width;
    pixels->height = facts->transposes ? stored.width : stored.height;
    const unsigned char *from = stored.rgba;
    for (int32_t row = 0; pixels->rgba && row < stored.height; row++) {
        int32_t y = facts->mirrors_y ? stored.height - 1 - row : row;
        for (int32_t column = 0; column < stored.width; column++, from += STBI_rgb_alpha) {
            int32_t x = facts->mirrors_x ? stored.width - 1 - column : column;
            int32_t place = facts->transposes ? x * pixels->width + y : y * pixels->width + x;
            memcpy(pixels->rgba + (size_t)place * STBI_rgb_alpha, from, STBI_rgb_alpha);
        }
    }
    pixels_free(&stored);
    return pixels->rgba != NULL;
}

// Returns why the bytes could not be decoded, or NULL.
static const char *decode(const Image *image, const unsigned char *bytes, size_t size, Pixels *pixels, Arena *arena)
{
    bool is_jpeg = jpeg_has_signature(bytes, size);
    JpegFacts facts = is_jpeg ? jpeg_examine(bytes, size) : (JpegFacts){0};
    if (facts.fault) {
        return facts.fault;
    }
    pixels->rgba = stbi_load_from_memory(bytes, (int)size, &pixels->width, &pixels->height, NULL, STBI_rgb_alpha);
    const char *reason = pixels->rgba ? NULL : stbi_failure_reason();
    if (!pixels->rgba && (!reason || strcmp(reason, "outofmem") != 0)) {
        bool is_cut = !reason || !reason[0] || strcmp(reason, "outofdata") == 0;
        return arena_format(arena, "the %s is damaged (%s); copy or export it again", is_jpeg ? "JPEG" : "PNG",
                            is_cut ? "cut short" : reason);
    }
    bool is_turned = facts.mirrors_x || facts.mirrors_y || facts.transposes;
    if (!pixels->rgba || (is_turned && !turn_upright(pixels, &facts))) {
        return arena_format(arena, "there is no memory for its %dx%d pixels", image->width, image->height);
    }
    return NULL;
}

Pixels pixels_decode(const Image *image, Diagnostics *diagnostics, Severity severity)
{
    assert(image->file.path);
    Arena arena = {0};
    Pixels pixels = {0};
    size_t size = 0;
    const char *bytes = pack_file_read(&arena, &image->file, &size);
    const char *fault = bytes ? decode(image, (const unsigned char *)bytes, size, &pixels, &arena) : strerror(errno);
    if (fault) {
        diagnostics_add(diagnostics,
                        (Diagnostic){.severity = severity,
                                     .code = "bad-image",
                                     .file = image->file.shown,
                                     .message = arena_format(&arena, "cannot decode this image: %s", fault)});
    }
    arena_free(&arena);
    return pixels;
}

// stb_image allocates with malloc too.
void pixels_free(Pixels *pixels)
{
    free(pixels->rgba);
    *pixels = (Pixels){0};
}
