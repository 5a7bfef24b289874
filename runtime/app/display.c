// Opens the window or the picture, with a renderer that suits the machine.
#include "app/display.h"

#include "base/file.h"
#include "base/text.h"
#include "content/assets/png.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static bool fail(const char *doing)
{
    fprintf(stderr, "starcrypt: cannot %s: %s\n", doing, SDL_GetError());
    return false;
}

// With no display, SDL falls back to a driver that shows nothing, and the game would seem to hang.
static bool open_video(void)
{
    const char *driver = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0 ? SDL_GetCurrentVideoDriver() : NULL;
    const char *asked_for = SDL_GetHint("SDL_VIDEODRIVER"); // SDL 2.0.20 has no macro for this name
    bool shows_nothing =
        driver && (strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0 || strcmp(driver, "evdev") == 0);
    if (driver && (!shows_nothing || (asked_for && asked_for[0]))) {
        return true;
    }
    fputs("starcrypt: there is no display to open a window on.\n"
          "Run it on a desktop, or use --screenshot FILE.png or starcrypt-sim, which need none.\n",
          stderr);
    return false;
}

// Returns the largest of a few even scales that leaves a margin on the desktop. Pixel art takes any whole scale.
static SDL_Point fitting_size(Vec2 logical, bool is_pixel_art)
{
    static const float scales[] = {4, 3, 2, 1.5F, 4.0F / 3, 1};
    SDL_Rect desktop = {0, 0, 1280, 720};
    SDL_GetDisplayUsableBounds(0, &desktop);
    float most = float_min((float)desktop.w / logical.x, (float)desktop.h / logical.y);
    float scale = float_min(most, 1);
    for (int32_t i = COUNT_OF(scales) - 1; i >= 0; i--) {
        scale = scales[i] <= most * 0.9F ? scales[i] : scale;
    }
    scale = is_pixel_art && most * 0.9F >= 1 ? floorf(most * 0.9F) : scale;
    return (SDL_Point){(int)roundf(logical.x * scale), (int)roundf(logical.y * scale)};
}

// Without a GPU, OpenGL is Mesa's llvmpipe. The canvas's rasterizer draws this game several times faster, where SDL's
// software renderer can put its pixels straight on the screen.
static bool is_gpu_emulated(SDL_Renderer *renderer)
{
    enum { GL_RENDERER_NAME = 0x1f01 };
    SDL_RendererInfo info = {0};
    SDL_GetRendererInfo(renderer, &info);
    if (SDL_GetHint(SDL_HINT_RENDER_DRIVER) || strcmp(SDL_GetCurrentVideoDriver(), "x11") != 0 ||
        !text_after_folded(info.name, "opengl")) {
        return false;
    }
    const char *(*get_string)(unsigned) = (const char *(*)(unsigned))SDL_GL_GetProcAddress("glGetString");
    const char *name = get_string ? get_string(GL_RENDERER_NAME) : NULL;
    return name && (strstr(name, "llvmpipe") || strstr(name, "softpipe"));
}

// The window stays hidden until it has a renderer, since making a renderer may make the window anew.
static bool create_window(Display *display, SDL_Point size, bool fullscreen, Uint32 renderer_flags)
{
    Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN;
    display->window = SDL_CreateWindow("Starcrypt", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y,
                                       flags | (fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0));
    if (!display->window) {
        return fail("open a window");
    }
    SDL_SetWindowMinimumSize(display->window, 160, 120);
    // An input method would swallow the keys that steer.
    SDL_StopTextInput();
    display->renderer = SDL_CreateRenderer(display->window, -1, renderer_flags);
    return display->renderer || fail("draw in the window");
}

bool display_open_window(Display *display, Vec2 logical, bool is_pixel_art, SDL_Point size, bool fullscreen)
{
    SDL_SetHint(SDL_HINT_APP_NAME, "Starcrypt");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    if (!open_video()) {
        return false;
    }
    size = size.x > 0 ? size : fitting_size(logical, is_pixel_art);
    if (!create_window(display, size, fullscreen, SDL_RENDERER_PRESENTVSYNC)) {
        return false;
    }
    if (!is_gpu_emulated(display->renderer)) {
        return true;
    }
    display_close(display);
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    return create_window(display, size, fullscreen, SDL_RENDERER_SOFTWARE);
}

bool display_open_picture(Display *display, SDL_Point size)
{
    display->picture = SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 32, SDL_PIXELFORMAT_RGB888);
    display->renderer = display->picture ? SDL_CreateSoftwareRenderer(display->picture) : NULL;
    return display->renderer || fail("make a picture of that size");
}

bool display_write_png(const Display *display, const char *path)
{
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(display->renderer, &width, &height);
    Arena arena = {0};
    void *rgb = arena_array(&arena, width * height, 3);
    bool read = SDL_RenderReadPixels(display->renderer, NULL, SDL_PIXELFORMAT_RGB24, rgb, width * 3) == 0 ||
                fail("read the frame");
    Png png = read ? png_encode(&arena, rgb, width, height, 3) : (Png){0};
    bool written = png.bytes && file_replace(path, png.bytes, png.size);
    if (read && !written) {
        fprintf(stderr, "starcrypt: cannot write %s: %s\n", path, strerror(errno));
    }
    arena_free(&arena);
    return written;
}

void display_close(Display *display)
{
    if (display->renderer) {
        SDL_DestroyRenderer(display->renderer);
    }
    if (display->window) {
        SDL_DestroyWindow(display->window);
    }
    SDL_FreeSurface(display->picture);
    *display = (Display){0};
}

void display_set_title(const Display *display, const char *title)
{
    if (display->window && strcmp(title, SDL_GetWindowTitle(display->window)) != 0) {
        SDL_SetWindowTitle(display->window, title);
    }
}

void display_set_icon(const Display *display, Bitmap icon)
{
    if (display->window && icon.rgba) {
        SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom((void *)icon.rgba, icon.width, icon.height, 32,
                                                                  icon.width * 4, SDL_PIXELFORMAT_RGBA32);
        SDL_SetWindowIcon(display->window, surface);
        SDL_FreeSurface(surface);
    }
}

bool display_is_minimised(const Display *display)
{
    return display->window && (SDL_GetWindowFlags(display->window) & SDL_WINDOW_MINIMIZED);
}

Vec2 display_size(const Display *display)
{
    SDL_Point size = {1, 1};
    if (display->window) {
        SDL_GetWindowSize(display->window, &size.x, &size.y);
    }
    return (Vec2){(float)size.x, (float)size.y};
}

double display_frame_seconds(const Display *display)
{
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(display->window), &mode);
    return 1.0 / (mode.refresh_rate >= 24 ? mode.refresh_rate : 60);
}
