// What every widget draws with.
#pragma once

#include "render/font.h"
#include "render/gallery.h"
#include "render/shapes.h"
#include "world/world.h"

typedef struct {
    Canvas *canvas;
    const Font *font;
    Gallery *gallery; // NULL while there is no content
    GameColors colors;
    Arena *frame; // for texts that last until the next frame
} Ui;

// Widgets are laid out for a screen 540 high. This is the size of that screen's pixel on the real one.
static inline float ui_unit(const Ui *ui)
{
    Vec2 screen = rect_size(canvas_screen(ui->canvas));
    return float_min(screen.y / 540, screen.x / 420);
}

// An entry of the `strings` table.
const char *ui_string(const Ui *ui, const char *key);

// Steps as "m:ss" or "h:mm:ss".
const char *ui_time(const Ui *ui, int64_t steps);

// A text with its readouts, such as {score}, filled in from a game.
const char *ui_fill_in(const Ui *ui, const char *text, const World *world);

// The box of a menu's item, or of a button like one.
void ui_draw_button(const Ui *ui, Rect bounds, bool focused, bool held);

// A short message in a box, centred on `centre`.
void ui_draw_notice(const Ui *ui, const char *text, Vec2 centre, float width, Color color);
