// Draws UTF-8 text, rasterised at the output's own resolution.
#pragma once

#include "look/screens.h"
#include "render/canvas/canvas.h"

typedef struct Font Font;

typedef struct {
    float size; // the em, in logical pixels
    Color color;
    bool bold;
    Align align;
    float fit; // if not 0, the text shrinks to be no wider than this
} TextStyle;

// Returns the share of a text's width that lies to the left of the point that it is drawn at.
static inline float align_share(Align align)
{
    static const float shares[] = {[ALIGN_LEFT] = 0, [ALIGN_CENTER] = 0.5F, [ALIGN_RIGHT] = 1};
    return shares[align];
}

// Returns the x at which to draw a text so that it is aligned in a box.
static inline float align_in(Align align, Rect box)
{
    const float places[] = {[ALIGN_LEFT] = box.left, [ALIGN_CENTER] = rect_centre(box).x, [ALIGN_RIGHT] = box.right};
    return places[align];
}

// Reads the runtime's own regular.ttf and bold.ttf. Returns NULL after printing which file cannot be read.
Font *font_open(const char *folder);

// Frees a font that font_open has returned, which may be NULL.
void font_close(Font *font);

// Adds the fonts of some content in place of those of the content before, and warns of what is wrong with them. The
// content need not outlive this call. From now on, pixel fonts are measured for the pixels of `canvas`.
void font_use_content(Font *font, const Content *content, Canvas *canvas, Diagnostics *warnings);

// Sets the language of the texts, by a code such as "pt-BR". "" stands for none.
void font_use_language(Font *font, const char *code);

// Returns the font for a text whose `font` key is this entry of the `fonts` table, or NONE. It lasts until the content
// changes.
const Font *font_named(const Font *font, int32_t entry);

// Returns the built-in font, for when the content's fonts cannot be read. Those still supply the letters that it lacks.
const Font *font_plain(const Font *font);

// Returns whether the language that font_use_language has set is read from the right.
bool font_reads_from_right(const Font *font);

// Describes what a text puts on the screen. Spaces and invisible letters do not count.
typedef struct {
    int32_t letters, boxes; // a box stands for a letter that no font has
    float height;           // of the tallest letter, in logical pixels
    float dots;             // the same height in the dots of a pixel font, or else INFINITY
} TextInk;

// Returns what a text would put on the screen.
TextInk font_ink(const Font *font, const char *text, TextStyle style);

// Returns `size`, or the size that makes 12 CSS pixels if that is larger. Smaller text is hard to read on a phone.
float font_legible_size(const Canvas *canvas, float size);

// Returns the width of a text on one line.
float font_width(const Font *font, const char *text, TextStyle style);

// Returns the size of a text that breaks only at its line feeds.
Vec2 font_measure(const Font *font, const char *text, TextStyle style);

// Returns the size of a text as font_draw_wrapped would draw it.
Vec2 font_measure_wrapped(const Font *font, const char *text, float width, TextStyle style);

// Returns a text as it is if it fits in `width`, or else as much of it as fits together with an ellipsis.
const char *font_shorten(const Font *font, Arena *arena, const char *text, float width, TextStyle style);

// Returns how far from the left end of a one-line text the caret stands, when it is before the byte at `offset`.
float font_caret(const Font *font, const char *text, size_t offset, TextStyle style);

// Returns the distance from the top of one line to the top of the next. The lines of a tall script may need more.
float font_line_height(TextStyle style);

// Draws one line, with its capitals centred on `at.y`.
void font_draw_middle(Canvas *canvas, const Font *font, const char *text, Vec2 at, TextStyle style);

// Draws text in lines no wider than `width`, with its top at `at.y`, and returns their height. With a NULL canvas it
// only measures. A word that is wider than `width` is broken, or shrinks if the style has a `fit`.
float font_draw_wrapped(Canvas *canvas, const Font *font, const char *text, Vec2 at, float width, TextStyle style);

// Some of the lines of a wrapped text.
typedef struct {
    int32_t first, count;
} LineRange;

#define LINES_ALL ((LineRange){0, INT32_MAX})

// Works like font_draw_wrapped, but draws only a range of the lines. Returns how many lines the whole text has.
int32_t font_draw_lines(Canvas *canvas, const Font *font, const char *text, Vec2 at, float width, TextStyle style,
                        LineRange range);

// Draws text in the vertical middle of a box, and never outside it. Text that is too wide shrinks a little or wraps,
// but stays legible. If there is still too much, it ends in an ellipsis.
void font_draw_boxed(Canvas *canvas, const Font *font, const char *text, Rect box, TextStyle style);

// Returns whether font_draw_boxed shows all of the text in a box of this size, with no word broken.
bool font_fits(const Canvas *canvas, const Font *font, const char *text, Vec2 size, TextStyle style);
