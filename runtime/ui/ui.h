// What every widget draws with.
#pragma once

#include "render/feel.h"
#include "render/shapes.h"

#include "input/bindings.h"

typedef struct {
    Canvas *canvas;
    const Font *font;
    Gallery *gallery; // NULL while there is no content
    GameColors colors;
    Arena *frame; // for texts that last until the next frame
    const Comfort *comfort;
    const Bindings *bindings;
    const Labels *labels;
    uint32_t actions;    // that the game being shown has use for, a bit for each
    Rect field;          // where on the screen it is played
    float frame_seconds; // that the latest frames took to step and draw
    Device device;       // the one that was used last
} Ui;

// Widgets are laid out for a window 540 high, or 400 wide. This is the size of that window's pixel in logical ones.
static inline float ui_unit(const Ui *ui)
{
    Vec2 output = rect_size(canvas_output(ui->canvas));
    return float_min(output.y / 540, output.x / 400);
}

// An entry of the `strings` table.
const char *ui_string(const Ui *ui, const char *key);

// The string "KIND.ID", such as "slot.1", or else the id itself.
const char *ui_named(const Ui *ui, const char *kind, const char *id);

// A text from the content, in the player's language.
const char *ui_text(const Ui *ui, const char *text);

// Steps as "m:ss" or "h:mm:ss".
const char *ui_time(const Ui *ui, int64_t steps);

// The box of a menu's item, or of a button like one.
void ui_draw_button(const Ui *ui, Rect bounds, bool focused, bool held);

// A short message in a box, centred on `centre`.
void ui_draw_notice(const Ui *ui, const char *text, Vec2 centre, float width, Color color);
