// Declares Ui, which every widget draws with, and the units that widgets are measured in.
#pragma once

#include "render/canvas/shapes.h"
#include "render/visual_effects.h"

#include "input/bindings.h"
#include "render/canvas/canvas.h"
#include "ui/space.h"

typedef struct Ui {
    Canvas *canvas;
    const Font *font;
    SpriteRenderer *sprites; // NULL while there is no content
    GameColors colors;
    Arena *frame; // for texts that last until the next frame
    const Comfort *comfort;
    const Bindings *bindings;
    const Labels *labels;
    uint32_t actions;    // a bit for each action that the game on show uses
    Rect field;          // the part of the screen that shows the game
    float frame_seconds; // how long the latest frames took to step and draw
    Device device;       // the one that was used last

    // How this frame's window is shared out; see app/arrange.h.
    Space covered; // by a menu, its notice or the replay bar; the HUD leaves out the parts that would lie under them
    Space taken;   // by anything that a banner, card or notice must not hide
    float notice_room; // the height at the foot of the window that a menu leaves to a notice
    Rect boss_bars;    // the box around all the bosses' bars
} Ui;

// Widgets are laid out for a window 540 high, or 400 wide. Returns the size of that window's pixel in logical pixels.
static inline float ui_unit(const Ui *ui)
{
    Vec2 output = rect_size(canvas_output(ui->canvas));
    return float_min(output.y / 540, output.x / 400);
}

// Returns the width of a widget's outline. It is a logical pixel, unless the game is so small that this would be thick.
static inline float ui_line_width(const Ui *ui)
{
    return float_min(1, 1.5F * ui_unit(ui));
}

// Returns the unit of widgets that are mostly text, such as menus. It is ui_unit, but stops shrinking on a phone.
static inline float ui_text_unit(const Ui *ui)
{
    return float_max(ui_unit(ui), 0.88F * canvas_css_pixel(ui->canvas));
}

// Returns a font size of this many ui_text_unit, but never one that is too small to read.
static inline float ui_text_size(const Ui *ui, float units)
{
    return font_legible_size(ui->canvas, units * ui_text_unit(ui));
}

// Returns the least width and height of something that a finger must press: 40 CSS pixels.
static inline float ui_finger_size(const Ui *ui)
{
    return 40 * canvas_css_pixel(ui->canvas);
}

// Returns whether the window is as small as a phone's, upright or on its side.
static inline bool ui_is_phone(const Ui *ui)
{
    Vec2 output = rect_size(canvas_output(ui->canvas));
    return float_min(output.x, output.y) < 460 * canvas_css_pixel(ui->canvas);
}

// Returns the part of the window that a menu or a page may fill.
Rect ui_room(const Ui *ui);

// Moves a card to the nearest place that hides nothing, and takes that place. Returns false if there is none.
bool ui_take_free_place(Ui *ui, Rect *box);

// Returns what the player's keyboard or gamepad calls a button.
const char *ui_button_name(const Ui *ui, int32_t button);

// Replaces each "{key.R}" or "{pad.start}" with what is printed on that key or button. A shortcut in brackets, as in
// "Restart ({key.R})", is left out for a player with a gamepad or a touch screen. Returns `text` itself if it has none.
const char *ui_fill_in_buttons(const Ui *ui, const char *text);

// Returns an entry of the `strings` table.
const char *ui_string(const Ui *ui, const char *key);

// Returns the string "KIND.ID", such as "slot.auto", or else the id itself.
const char *ui_named(const Ui *ui, const char *kind, const char *id);

// Returns the string "KIND.ID.hint", or NULL if the content has none.
const char *ui_hint(const Ui *ui, const char *kind, const char *id);

// Puts `detail`, which is in English, in place of a text's {detail}. A translation leaves that out.
const char *ui_with_detail(const Ui *ui, const char *text, const char *detail);

// Returns a text from the content, in the player's language.
const char *ui_text(const Ui *ui, const char *text);

// Formats steps as "m:ss" or "h:mm:ss".
const char *ui_time(const Ui *ui, int64_t steps);

// Draws the box of a menu's item, or of a button like one.
void ui_draw_button(const Ui *ui, Rect bounds, bool focused, bool held);

// Draws a track that is filled up to `share`, with a knob there. A `knob` of 0 draws none. The track fills from its
// `left`, so one whose sides are exchanged fills from the right.
void ui_draw_slider(const Ui *ui, Rect track, float unit, float share, float track_alpha, Color knob);

// Draws a sprite's first frame as large as it fits in a box. With NONE it draws nothing.
void ui_draw_icon(const Ui *ui, int32_t sprite, Rect box, Color color);

// Returns the box of a message that is no wider than `width`. It is centred on `centre` as far as the window allows.
Rect ui_notice_box(const Ui *ui, const char *text, Vec2 centre, float width);
void ui_draw_notice_in(const Ui *ui, const char *text, Rect box, Color color);

// Places a notice and draws it.
void ui_draw_notice(const Ui *ui, const char *text, Vec2 centre, float width, Color color);
