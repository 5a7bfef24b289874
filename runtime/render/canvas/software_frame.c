// Keeps a frame in a streaming texture. The software renderer locks such a texture by handing out the texture's own
// memory, so nothing is copied until the frame is shown. SDL then converts it to the window's format, if that differs.
#include "render/canvas/software_frame.h"

static void lock(SoftwareFrame *frame, int32_t width, int32_t height)
{
    void *pixels = NULL;
    int pitch = 0;
    if (frame->texture && SDL_LockTexture(frame->texture, NULL, &pixels, &pitch) == 0) {
        frame->raster = (Raster){.pixels = pixels, .width = width, .height = height, .stride = pitch / 4};
    } else {
        software_frame_close(frame);
    }
}

void software_frame_fit(SoftwareFrame *frame, SDL_Renderer *renderer)
{
    SDL_Rect viewport;
    SDL_RenderGetViewport(renderer, &viewport);
    if (viewport.w != frame->raster.width || viewport.h != frame->raster.height) {
        software_frame_close(frame);
        frame->texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                                           viewport.w + RASTER_GROUP, viewport.h);
        lock(frame, viewport.w, viewport.h);
    }
}

void software_frame_show(SoftwareFrame *frame, SDL_Renderer *renderer)
{
    if (frame->texture) {
        SDL_Rect whole = {0, 0, frame->raster.width, frame->raster.height};
        SDL_UnlockTexture(frame->texture);
        SDL_RenderCopy(renderer, frame->texture, &whole, &whole);
        lock(frame, whole.w, whole.h); // SDL makes the copy before it hands out the pixels again
    }
}

void software_frame_close(SoftwareFrame *frame)
{
    if (frame->texture) {
        SDL_DestroyTexture(frame->texture);
    }
    *frame = (SoftwareFrame){0};
}
