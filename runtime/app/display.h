// A Display is where frames go: a window, or a picture in memory for a screenshot.
#pragma once

#include "render/canvas/canvas.h"

typedef struct {
    SDL_Window *window;   // NULL for a picture
    SDL_Surface *picture; // NULL for a window
    SDL_Renderer *renderer;
} Display;

// These return false after printing why. A `size` of 0 lets the window choose a multiple of `logical` that fits the
// desktop. For pixel art, that is a whole multiple.
bool display_open_window(Display *display, Vec2 logical, bool is_pixel_art, SDL_Point size, bool fullscreen);
bool display_open_picture(Display *display, SDL_Point size);
bool display_write_png(const Display *display, const char *path);

void display_close(Display *display);

// Sets the window's title, if there is a window.
void display_set_title(const Display *display, const char *title);

// Sets the window's icon, unless `icon` has no pixels.
void display_set_icon(const Display *display, Bitmap icon);

bool display_is_minimised(const Display *display);

// Returns the window's size in the units of mouse events. On a dense screen, those are larger than pixels.
Vec2 display_size(const Display *display);

// Returns the time from one of the screen's refreshes to the next.
double display_frame_seconds(const Display *display);
