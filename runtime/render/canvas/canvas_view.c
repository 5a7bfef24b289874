// Fits a view into the output, and maps logical pixels to output pixels.
#include "render/canvas/canvas_state.h"

// The shorter side of the smallest phone, in CSS pixels.
#define SMALLEST_PHONE 320.0F

// No phone has a shorter side that is longer than this, in CSS pixels.
#define LARGEST_PHONE 460.0F

// Pixel art gives up this share of its width, at the most, to get a whole scale. A phone has less room to spare, and
// its pixels are too small for anyone to see the difference.
#define MOST_GIVEN_UP 0.334F
#define MOST_GIVEN_UP_ON_PHONE 0.1F

Vec2 canvas_whole_size(const Canvas *canvas)
{
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(canvas->renderer, &width, &height);
    return (Vec2){float_max((float)width, 1), float_max((float)height, 1)};
}

void canvas_reserve(Canvas *canvas, Vec2 pixels)
{
    canvas->reserved = pixels;
}

static Vec2 output_size(const Canvas *canvas)
{
    return vec_subtract(canvas_whole_size(canvas), canvas->reserved);
}

float canvas_scale_for(const Canvas *canvas, View view)
{
    Vec2 output = output_size(canvas);
    return float_min(output.x / rect_size(view.area).x, output.y / rect_size(view.area).y);
}

static void fit_at_scale(Canvas *canvas, View view, float scale)
{
    canvas->screen = view.area;
    canvas->output = output_size(canvas);
    Vec2 spare = vec_subtract(canvas->output, vec_scale(rect_size(view.area), scale));
    canvas->view_scale = scale;
    canvas->view_offset =
        (Vec2){roundf(spare.x / 2 - view.area.left * scale), roundf(spare.y * view.anchor_y - view.area.top * scale)};
    canvas_look_back(canvas);
}

void canvas_fit(Canvas *canvas, View view)
{
    fit_at_scale(canvas, view, canvas_scale_for(canvas, view));
}

void canvas_fit_pixel_art(Canvas *canvas, View view)
{
    Vec2 window = vec_scale(canvas_whole_size(canvas), 1 / canvas->density);
    bool is_phone = canvas->density >= 2 && float_min(window.x, window.y) < LARGEST_PHONE;
    float most = canvas_scale_for(canvas, view);
    float least = most * (1 - (is_phone ? MOST_GIVEN_UP_ON_PHONE : MOST_GIVEN_UP));
    fit_at_scale(canvas, view, floorf(most) >= least ? floorf(most) : most);
}

void canvas_look(Canvas *canvas, Vec2 from, Vec2 to, float zoom)
{
    canvas->scale = canvas->view_scale * zoom;
    Vec2 moved = vec_subtract(vec_scale(to, canvas->view_scale), vec_scale(from, canvas->scale));
    canvas->offset = vec_add(canvas->view_offset, (Vec2){pixel_round(moved.x), pixel_round(moved.y)});
}

void canvas_look_back(Canvas *canvas)
{
    canvas->scale = canvas->view_scale;
    canvas->offset = canvas->view_offset;
}

void canvas_shift(Canvas *canvas, Vec2 by)
{
    canvas->offset = vec_add(canvas->offset, (Vec2){roundf(by.x * canvas->scale), roundf(by.y * canvas->scale)});
}

Rect canvas_screen(const Canvas *canvas)
{
    return canvas->screen;
}

Rect canvas_output(const Canvas *canvas)
{
    return rect_at(vec_scale(canvas->offset, -1 / canvas->scale), vec_scale(canvas->output, 1 / canvas->scale));
}

Rect canvas_whole(const Canvas *canvas)
{
    return rect_at(vec_scale(canvas->offset, -1 / canvas->scale),
                   vec_scale(canvas_whole_size(canvas), 1 / canvas->scale));
}

float canvas_scale(const Canvas *canvas)
{
    return canvas->scale;
}

Vec2 canvas_to_pixels(const Canvas *canvas, Vec2 point)
{
    return vec_add(canvas->offset, vec_scale(point, canvas->scale));
}

Quad canvas_line_quad(const Canvas *canvas, Vec2 from, Vec2 to, float width)
{
    Vec2 along = vec_subtract(to, from);
    Vec2 side = vec_scale((Vec2){-along.y, along.x}, width / 2 / float_max(vec_length(along), 0.001F));
    return (Quad){{canvas_to_pixels(canvas, vec_subtract(to, side)), canvas_to_pixels(canvas, vec_add(to, side)),
                   canvas_to_pixels(canvas, vec_add(from, side)), canvas_to_pixels(canvas, vec_subtract(from, side))}};
}

void canvas_set_density(Canvas *canvas, float density)
{
    canvas->density = density;
}

float canvas_density(const Canvas *canvas)
{
    return canvas->density;
}

float canvas_css_pixel(const Canvas *canvas)
{
    return float_min(canvas->density, float_min(canvas->output.x, canvas->output.y) / SMALLEST_PHONE) / canvas->scale;
}

Vec2 canvas_snap_point(const Canvas *canvas, Vec2 point)
{
    return vec_add(canvas->offset, (Vec2){pixel_round(point.x * canvas->scale), pixel_round(point.y * canvas->scale)});
}

Rect canvas_snap(const Canvas *canvas, Rect rect)
{
    Vec2 first = canvas_snap_point(canvas, (Vec2){rect.left, rect.top});
    Vec2 last = canvas_snap_point(canvas, (Vec2){rect.right, rect.bottom});
    return (Rect){first.x, first.y, last.x, last.y};
}
