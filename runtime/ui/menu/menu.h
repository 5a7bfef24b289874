// Describes menus, which work alike by keys, mouse, touch and gamepad. A menu fits itself to any window; see
// menu_layout.h.
#pragma once

#include "ui/press.h"
#include "ui/ui.h"

enum { MENU_MAX_ITEMS = 32, MENU_MAX_FACTS = 10, MENU_MAX_COLUMNS = 6 };

typedef enum {
    ITEM_KIND_BUTTON,
    ITEM_KIND_CYCLE,  // left and right choose it too, to go through its values
    ITEM_KIND_SLIDER, // the same, and a pointer drags it
} ItemKind;

typedef struct {
    const char *label;
    int32_t id;
    ItemKind kind;
    const char *value; // shown after the label
    const char *hint;  // shown at the menu's foot while it has the focus
    float share;       // a slider's position, from 0 to 1
    int32_t per_row;   // with more than 1, it shares a row with its neighbours that have the same number
    bool is_disabled;
    // A table's row shows these in place of the label. Any but the first may be NULL.
    const char *cells[MENU_MAX_COLUMNS];
} MenuItem;

typedef struct {
    const char *heading;
    float share; // the column's share of the table's width
    Align align;
} MenuColumn;

typedef struct {
    const char *label, *value;
} MenuFact;

// Describes what a menu shows. Its owner makes this anew whenever it is needed.
typedef struct Menu {
    Vec2 centre;
    float width;       // in units of ui_text_unit; 0 is the usual one
    float most_height; // in logical pixels; 0 is the window's
    Rect spared;       // if this is not empty, the menu moves clear of it where there is room
    bool bare;         // no panel behind it
    bool is_keypad;    // its items run from left to right in every language, as digits do
    const char *title, *text, *footnote;
    Color title_color;
    MenuFact facts[MENU_MAX_FACTS];
    int32_t fact_count;
    MenuColumn columns[MENU_MAX_COLUMNS]; // with any, it is a table
    int32_t column_count;
    MenuItem items[MENU_MAX_ITEMS];
    int32_t item_count;
} Menu;

// Holds what a menu remembers between frames. Start with MENU_FRESH.
typedef struct {
    int32_t focus;
    Press press;

    // For a menu that is too tall for the window. Lengths are in units of ui_text_unit.
    float scroll;
    int32_t scrolled_for;         // the focus when `scroll` was set; any other focus is scrolled into view
    Vec2 press_point;             // where the pointer went down, in logical pixels
    float press_scroll;           // the scroll at that time
    bool is_dragging, is_sliding; // the pointer has since moved along the menu, or along a slider
} MenuState;

#define MENU_FRESH ((MenuState){.press = {.hovered = NONE, .held = NONE}})

typedef struct {
    int32_t id;   // the id of the item chosen, or NONE
    int32_t step; // 1 or -1 for an item with values; 0 for a slider that is being dragged
    float share;  // the position to which the slider is dragged
    bool moved;   // whether the focus has moved
} MenuChoice;

// These two add an item, and return it so that further members can be set.
MenuItem *menu_add(Menu *menu, const char *label, int32_t id);
MenuItem *menu_add_cycle(Menu *menu, const char *label, int32_t id, const char *value);
void menu_add_fact(Menu *menu, const char *label, const char *value);
