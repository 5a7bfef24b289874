// Decodes PNG files with stb_image.
#include "content/assets/pixels.h"

#include <stb_image.h>
#include <string.h>

Pixels pixels_decode(const Image *image, Diagnostics *diagnostics, Severity severity)
{
    assert(image->file.path);
    Pixels pixels = {0};
    pixels.rgba = stbi_load(image->file.path, &pixels.width, &pixels.height, NULL, STBI_rgb_alpha);
    if (!pixels.rgba) {
        const char *reason = stbi_failure_reason();
        const char *message = arena_format(&diagnostics->arena, "cannot decode this image: the PNG is damaged (%s)",
                                           reason && reason[0] ? reason : "cut short");
        if (reason && strcmp(reason, "outofmem") == 0) {
            message =
                arena_format(&diagnostics->arena, "cannot decode this image: there is no memory for its %dx%d pixels",
                             image->width, image->height);
        }
        diagnostics_add(
            diagnostics,
            (Diagnostic){.severity = severity, .code = "bad-image", .file = image->file.shown, .message = message});
    }
    return pixels;
}

void pixels_free(Pixels *pixels)
{
    stbi_image_free(pixels->rgba);
    *pixels = (Pixels){0};
}
