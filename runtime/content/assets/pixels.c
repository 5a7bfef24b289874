// Decodes PNG files with stb_image, and cuts frames out of them.
#include "content/assets/pixels.h"

#include <stb_image.h>
#include <string.h>

Pixels pixels_decode(const Image *image, Diagnostics *diagnostics, Severity severity)
{
    assert(image->path);
    Pixels pixels = {0};
    pixels.rgba = stbi_load(image->path, &pixels.width, &pixels.height, NULL, STBI_rgb_alpha);
    if (!pixels.rgba) {
        const char *reason = stbi_failure_reason();
        const char *message = arena_format(&diagnostics->arena, "cannot decode this image: the PNG is damaged (%s)",
                                           reason && reason[0] ? reason : "cut short");
        diagnostics_add(
            diagnostics,
            (Diagnostic){.severity = severity, .code = "bad-image", .file = image->shown, .message = message});
    }
    return pixels;
}

void pixels_free(Pixels *pixels)
{
    stbi_image_free(pixels->rgba);
    *pixels = (Pixels){0};
}

ImageCache image_cache_open(const Assets *assets, Diagnostics *diagnostics)
{
    ImageCache cache = {.assets = assets, .diagnostics = diagnostics};
    cache.pixels = ARENA_NEW(&cache.arena, Pixels, assets->image_count);
    cache.tried = ARENA_NEW(&cache.arena, bool, assets->image_count);
    return cache;
}

void image_cache_adopt(ImageCache *cache, ImageCache *former)
{
    for (int32_t old = 0; old < former->assets->image_count; old++) {
        for (int32_t i = 0; i < cache->assets->image_count && former->pixels[old].rgba; i++) {
            if (!cache->tried[i] && cache->assets->images[i].stamp == former->assets->images[old].stamp) {
                cache->pixels[i] = former->pixels[old];
                cache->tried[i] = true;
                former->pixels[old] = (Pixels){0};
                former->tried[old] = false;
            }
        }
    }
}

void image_cache_close(ImageCache *cache)
{
    for (int32_t i = 0; i < cache->assets->image_count; i++) {
        pixels_free(&cache->pixels[i]);
    }
    arena_free(&cache->arena);
}

static const Pixels *pixels_of(ImageCache *cache, int32_t index)
{
    if (index == NONE || !cache->assets->images[index].path) {
        return NULL;
    }
    if (!cache->tried[index]) {
        cache->tried[index] = true;
        cache->pixels[index] = pixels_decode(&cache->assets->images[index], cache->diagnostics, SEVERITY_WARNING);
    }
    return cache->pixels[index].rgba ? &cache->pixels[index] : NULL;
}

// Returns the frame's rectangle in its image, in whole pixels. The rectangle is never empty.
static Rect source_of(const Frame *frame, const Pixels *pixels)
{
    Vec2 size = {(float)pixels->width, (float)pixels->height};
    float left = float_clamp(roundf(frame->source.left * size.x), 0, size.x - 1);
    float top = float_clamp(roundf(frame->source.top * size.y), 0, size.y - 1);
    return (Rect){left, top, float_clamp(roundf(frame->source.right * size.x), left + 1, size.x),
                  float_clamp(roundf(frame->source.bottom * size.y), top + 1, size.y)};
}

Vec2 image_cache_measure(ImageCache *cache, const Frame *frame)
{
    const Pixels *pixels = pixels_of(cache, frame->image);
    Vec2 size = pixels ? rect_size(source_of(frame, pixels)) : (Vec2){0, 0};
    return frame->rotated ? (Vec2){size.y, size.x} : size;
}

Bitmap image_cache_cut(ImageCache *cache, const Frame *frame, Arena *arena)
{
    const Pixels *pixels = pixels_of(cache, frame->image);
    if (!pixels) {
        return (Bitmap){0};
    }
    Rect source = source_of(frame, pixels);
    Vec2 size = image_cache_measure(cache, frame);
    int32_t width = (int32_t)size.x;
    int32_t height = (int32_t)size.y;
    if (!frame->rotated && width == pixels->width) {
        return (Bitmap){pixels->rgba + (int32_t)source.top * width * 4, width, height};
    }
    unsigned char *rgba = arena_array(arena, width * height, 4);
    for (int32_t y = 0; y < height; y++) {
        for (int32_t x = 0; x < width; x++) {
            int32_t column = (int32_t)source.left + (frame->rotated ? height - 1 - y : x);
            int32_t row = (int32_t)source.top + (frame->rotated ? x : y);
            memcpy(rgba + (y * width + x) * 4, pixels->rgba + (row * pixels->width + column) * 4, 4);
        }
    }
    return (Bitmap){rgba, width, height};
}
