// Describes the column of rows beside the game that the inspector and the editor fill. Like the diagnostics, it is in
// English.
//
// Its owner describes it anew whenever it is needed. It has units of its own, so that it looks the same in every game.
#pragma once

#include "ui/press.h"
#include "ui/tools/text_box.h"
#include "ui/ui.h"

typedef enum {
    ROW_VALUE, // a label, and a value at its right
    ROW_HEADING,
    ROW_NOTE, // a label of as many lines as it needs
    ROW_BUTTON,
    ROW_BAR,     // a value over a bar
    ROW_PICTURE, // a button with a picture above its label
} RowKind;

// One part of a bar.
typedef struct {
    float share;
    Color color;
} BarSegment;

typedef struct {
    RowKind kind;
    const char *label, *value;
    const char *hint; // shown at the panel's foot while the pointer is on it
    Color color;      // 0 for the usual one
    int32_t indent;
    int32_t per_row; // as in a menu
    bool is_chosen, is_dim;

    // For its owner. A row that has an action can be clicked.
    int32_t action, argument;
    const void *subject;

    uint64_t key;  // tells it from the others, in every frame; a row that folds or is typed into needs one
    bool folds;    // a click shows or hides what its owner puts after it
    bool is_typed; // a click lets the player type its value
    bool is_offer; // it is there only during typing, and a click on it takes the place of what has been typed

    const BarSegment *segments;
    int32_t segment_count;
    float mark; // a place on the bar, above 0 and up to 1
    const Frame *picture;

    Rect bounds;
} Row;

enum { PANEL_MOST_OPEN = 128 };

// Holds what a panel remembers between frames. Start with PANEL_FRESH.
typedef struct {
    float scroll;
    Press press;
    Vec2 grip;    // where a press began, and then where it has dragged the rows to
    bool is_held; // whether a press that began on the panel is still down
    bool has_dragged;
    uint64_t open[PANEL_MOST_OPEN]; // the keys of the rows that are unfolded
    int32_t open_count;
    uint64_t typing; // the key of the row that is being typed into, or 0
    TextBox box;
} PanelState;

#define PANEL_FRESH ((PanelState){.press = {.hovered = NONE, .held = NONE}})

typedef struct {
    const Ui *ui;
    PanelState *state;
    Row *rows;
    int32_t count;
    int32_t fixed;    // this many rows at the top don't scroll
    int32_t indent;   // the indent of the rows that are added next
    const char *hint; // shown while the pointer is on no row that has a hint

    float scale; // output pixels to a unit
    Rect bounds, scrolling, foot;
} Panel;

#define PANEL_INK 0xdbe6f5ffU
#define PANEL_DIM 0x8394adffU
#define PANEL_ACCENT 0x5fd0ffffU
#define PANEL_GOOD 0x62e0a1ffU
#define PANEL_WARNING 0xffc857ffU
#define PANEL_BAD 0xff7a6bffU

// Returns the output pixels that a panel takes from the right of a wide window, or from the bottom of a tall one.
Vec2 panel_reserve(const Canvas *canvas);

Panel panel_begin(const Ui *ui, PanelState *state);

// Adds a row, and returns it so that further members can be set. The pointer is valid until the next row is added.
Row *panel_add(Panel *panel, RowKind kind, const char *label);
Row *panel_add_value(Panel *panel, const char *label, const char *pattern, ...) PRINTF_LIKE(3, 4);
Row *panel_add_button(Panel *panel, const char *label, int32_t action, int32_t per_row);
Row *panel_add_bar(Panel *panel, const char *label, const char *value, float share, Color color);

// Makes a row fold, and returns whether it is open.
bool panel_fold(const Panel *panel, Row *row, const char *key);

// Call this when all rows have been added.
void panel_lay_out(Panel *panel);

typedef struct {
    bool is_taken;     // whether the event was meant for the panel
    const Row *row;    // the row that has been clicked or typed into, or NULL
    const char *typed; // or NULL for a click
} PanelChoice;

// A click elsewhere also enters what has been typed. Such a choice is not taken: give the event to the next panel.
// The canvas must have the view in which the event's point was taken.
PanelChoice panel_handle(const Panel *panel, const DeviceEvent *event);

// This leaves the canvas with the panel's own view, so draw the panel last.
void panel_draw(const Panel *panel);

// The layout and the drawing share these.
TextStyle panel_text_style(Color color);
bool panel_is_open(const PanelState *state, uint64_t key);
