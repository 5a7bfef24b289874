// UTF-8 text, rasterised at the output's own resolution.
#pragma once

#include "look/screens.h"
#include "render/canvas.h"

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

float font_width(const Font *font, const char *text, TextStyle style);

// From the top of one line to the top of the next.
float font_line_height(TextStyle style);

// One line, with its top at `at.y`.
void font_draw(Canvas *canvas, const Font *font, const char *text, Vec2 at, TextStyle style);

// One line, with its capitals centred on `at.y`.
void font_draw_middle(Canvas *canvas, const Font *font, const char *text, Vec2 at, TextStyle style);

// Breaks text into lines no wider than `width`, and gives their height. With a NULL canvas it only measures.
float font_draw_wrapped(Canvas *canvas, const Font *font, const char *text, Vec2 at, float width, TextStyle style);
