// Holds the pixels of a frame that is drawn without a GPU, and hands them to SDL's software renderer.
#pragma once

#include "render/canvas/raster.h"

#include <SDL.h>

// A zeroed SoftwareFrame has no pixels.
typedef struct {
    SDL_Texture *texture;
    Raster raster; // the texture's own pixels, which stay locked between two showings
} SoftwareFrame;

// Gives the frame the size of the renderer's viewport. If that cannot be done, the frame has no pixels.
void software_frame_fit(SoftwareFrame *frame, SDL_Renderer *renderer);

// Copies the frame to the renderer's output. The frame keeps its pixels, and can be drawn on further.
void software_frame_show(SoftwareFrame *frame, SDL_Renderer *renderer);

void software_frame_close(SoftwareFrame *frame);
