// Draws in logical pixels onto an output of any size, in batches.
//
// Everything is a tinted quad from a cached texture: a bitmap that is uploaded once, on first use. Small ones share a
// few large textures, so sprites, glyphs and shapes go to SDL in one call for as long as the blending stays the same.
// Without a GPU, the rasterizer draws the quads, and SDL gets only the finished frame.
#pragma once

#include "render/canvas/color.h"
#include "render/canvas/pixel_loops.h"
#include "render/canvas/texture_cache.h"

typedef struct Canvas Canvas;

// The corners run clockwise from the cached texture's top left, in output pixels.
typedef struct {
    Vec2 corners[4];
} Quad;

static inline Quad quad_of(Rect box)
{
    return (Quad){{{box.left, box.top}, {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}}};
}

// Rounds a place to a whole pixel. Pictures often lie at exactly half a pixel, where a float's last bit would decide,
// and they would tremble. So the rounding changes a little before the half.
static inline float pixel_round(float place)
{
    return floorf(place + 0.5F + 1.0F / 64);
}

// The part of the logical plane to show. `anchor_y` is the share of any spare height that goes above it.
typedef struct {
    Rect area;
    float anchor_y;
} View;

Canvas *canvas_create(SDL_Renderer *renderer);
void canvas_destroy(Canvas *canvas);

// From the next fit on, the output ends this many pixels short of the window's right and bottom.
void canvas_reserve(Canvas *canvas, Vec2 pixels);

// These return the whole window, in pixels and in the view's units.
Vec2 canvas_whole_size(const Canvas *canvas);
Rect canvas_whole(const Canvas *canvas);

// Fits a view into the output, as large as possible.
void canvas_fit(Canvas *canvas, View view);

// Does the same at a whole number of output pixels to a logical pixel, unless the view would then be much smaller.
void canvas_fit_pixel_art(Canvas *canvas, View view);

// Returns the scale that canvas_fit would give a view.
float canvas_scale_for(const Canvas *canvas, View view);

// Clears the output.
void canvas_begin(Canvas *canvas, Color background);

// From now on, the point `from` is drawn where the view has `to`, and `zoom` times as large. This is a camera.
void canvas_look(Canvas *canvas, Vec2 from, Vec2 to, float zoom);
void canvas_look_back(Canvas *canvas);

// Moves all that is drawn from now on, by a whole number of output pixels. A shift by the opposite undoes it exactly.
void canvas_shift(Canvas *canvas, Vec2 by);

// Sends all that has been drawn to SDL. Call this at the end of a frame.
void canvas_flush(Canvas *canvas);

// These return the view, and the whole output in the same units.
Rect canvas_screen(const Canvas *canvas);
Rect canvas_output(const Canvas *canvas);

// Returns the number of output pixels in a logical pixel.
float canvas_scale(const Canvas *canvas);
Vec2 canvas_to_pixels(const Canvas *canvas, Vec2 point);

// Returns the corners of a rectangle that runs from `from` to `to`, with a picture's top at `to`.
Quad canvas_line_quad(const Canvas *canvas, Vec2 from, Vec2 to, float width);

// Sets how many output pixels make a CSS pixel, the unit in which a window is measured. A phone has two or three.
void canvas_set_density(Canvas *canvas, float density);
float canvas_density(const Canvas *canvas);

// Returns the length of a CSS pixel in logical pixels. In a window smaller than any phone it shrinks with the window,
// so that a layout which fits a phone fits there too.
float canvas_css_pixel(const Canvas *canvas);

// These return a logical point or rectangle in whole output pixels. As the camera moves, all results move alike.
Vec2 canvas_snap_point(const Canvas *canvas, Vec2 point);
Rect canvas_snap(const Canvas *canvas, Rect rect);

// Nothing is drawn outside `area` from now on.
void canvas_clip(Canvas *canvas, Rect area);

// Leaves out the pictures that are drawn from now on, once they have covered the output this many times over. That
// bounds the cost of a frame. INFINITY lifts the limit.
void canvas_limit_overdraw(Canvas *canvas, float times);

// Returns a limit of overdraw that only a pile of huge pictures reaches, and at which a frame still takes under a
// second.
float canvas_most_overdraw(const Canvas *canvas);

// A cached texture is valid until the next canvas_add_texture, which may have to drop them all to make room.
const CachedTexture *canvas_find_texture(const Canvas *canvas, TextureKey key);
const CachedTexture *canvas_add_texture(Canvas *canvas, TextureKey key, Bitmap bitmap, Vec2 origin);

// Does the same for pixel art, whose pixels stay sharp blocks however it is drawn. The blocks are all of one size if it
// is drawn onto whole output pixels, at a whole multiple of its size.
const CachedTexture *canvas_add_sharp_texture(Canvas *canvas, TextureKey key, Bitmap bitmap, Vec2 origin);

// Drops every cached texture. Call this when their subjects go away or the graphics device is reset.
void canvas_forget_textures(Canvas *canvas);

void canvas_draw(Canvas *canvas, const CachedTexture *cached, Quad quad, Color color, Blend blend);

// Draws a quad that shares edges with others. It is never moved to whole pixels, which would leave gaps.
void canvas_draw_joined(Canvas *canvas, const CachedTexture *cached, Quad quad, Color color);

// Draws a quad with an opaque colour for each corner.
void canvas_draw_lit(Canvas *canvas, const CachedTexture *cached, Quad quad, const Color colors[4]);

// The corners are in output pixels.
void canvas_fill_triangle(Canvas *canvas, const Vec2 corners[3], Color color);

// Draws the pixels `part` of a cached texture onto the output pixels `to`.
void canvas_draw_part(Canvas *canvas, const CachedTexture *cached, Rect part, Rect to, Color color);

// Does the same for a part that is all opaque white.
void canvas_draw_flat(Canvas *canvas, const CachedTexture *cached, Rect part, Rect to, Color color);

// A decal is an upright cached texture that is ready to be put in many places, at the scale that the canvas had.
typedef struct {
    SDL_Texture *texture; // only with a GPU
    Rect uv;
    Brush brush;       // its picture is only for drawing without one
    Vec2 offset, size; // in output pixels
    bool is_snapped;   // it is put on whole pixels
    int32_t clearings; // how many times the canvas had dropped its textures when the decal was made
} Decal;

// `box` lies around the point at which the decal is put. Without a GPU, every decal is snapped.
Decal canvas_make_decal(Canvas *canvas, const CachedTexture *cached, Rect box, Color color, bool is_snapped);

// Returns false, and draws nothing, if the decal has to be made again.
bool canvas_put_decal(Canvas *canvas, const Decal *decal, Vec2 point);

// Draws an opaque picture that stands still. The last two such pictures are cached. Any other is painted anew, over
// black.
typedef void CanvasPainter(const void *context);
void canvas_draw_kept(Canvas *canvas, uint64_t key, Rect area, CanvasPainter *paint, const void *context);

// Returns whether the canvas draws with anything but SDL's software renderer.
bool canvas_has_gpu(const Canvas *canvas);

// Returns how many batches of quads the last frame sent to a GPU.
int32_t canvas_batch_count(const Canvas *canvas);

// A mark says what has just been drawn and where, so that a test can measure the picture.
typedef enum {
    MARK_TEXT,         // the ink of one line
    MARK_BUTTON,       // something to press
    MARK_ROUND_BUTTON, // the same, as the circle inside the box
    MARK_PANEL,        // a box that hides what is behind it
    MARK_BOSS_BAR,
    MARK_END_OF_WORLD, // the texts before this one belong to the game's world, and move with it
} MarkKind;

typedef struct {
    MarkKind kind;
    Rect box, clip;   // in output pixels
    const char *text; // it has `length` bytes, and lasts only for the call
    int32_t length;
    float size; // the text's em, in output pixels
} CanvasMark;

// From now on, `observer` gets every mark. NULL stops that.
typedef void CanvasObserver(void *context, const CanvasMark *mark);
void canvas_observe(Canvas *canvas, CanvasObserver *observer, void *context);

// `box` is in logical pixels. For a text, the font fills in all of the mark except its clip.
void canvas_mark(Canvas *canvas, MarkKind kind, Rect box);
void canvas_mark_text(Canvas *canvas, CanvasMark mark);

// Has canvas_draw_kept paint its pictures again.
void canvas_forget_kept(Canvas *canvas);
