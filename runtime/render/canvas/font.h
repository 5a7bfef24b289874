// UTF-8 text, rasterised at the output's own resolution.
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

// Reads regular.ttf and bold.ttf. Gives NULL after printing which is missing.
Font *font_open(Arena *arena, const char *folder);

// Gives `size`, or the size that makes 12 CSS pixels if that is larger. Smaller text is hard to read on a phone.
float font_legible_size(const Canvas *canvas, float size);

float font_width(const Font *font, const char *text, TextStyle style);

// The size of a text that breaks only at its line feeds.
Vec2 font_measure(const Font *font, const char *text, TextStyle style);

// From the top of one line to the top of the next.
float font_line_height(TextStyle style);

// One line, with its top at `at.y`.
void font_draw(Canvas *canvas, const Font *font, const char *text, Vec2 at, TextStyle style);

// One line, with its capitals centred on `at.y`.
void font_draw_middle(Canvas *canvas, const Font *font, const char *text, Vec2 at, TextStyle style);

// Breaks text into lines no wider than `width`, and gives their height. With a NULL canvas it only measures.
float font_draw_wrapped(Canvas *canvas, const Font *font, const char *text, Vec2 at, float width, TextStyle style);

// Draws text in the vertical middle of a box, and never outside it. Text that is too wide shrinks a little or wraps,
// but stays legible. If there is still too much, it ends in an ellipsis.
void font_draw_boxed(Canvas *canvas, const Font *font, const char *text, Rect box, TextStyle style);

// Whether font_draw_boxed shows all of the text in a box of this size, with no word broken.
bool font_fits(const Canvas *canvas, const Font *font, const char *text, Vec2 size, TextStyle style);
