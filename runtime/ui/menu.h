// A column of choices that works alike by keys, mouse, touch and gamepad.
#pragma once

#include "ui/press.h"
#include "ui/ui.h"

enum { MENU_MAX_ITEMS = 12, MENU_MAX_FACTS = 4, MENU_MAX_COLUMNS = 6 };

typedef struct {
    const char *label;
    int32_t id;
    bool cycles;                         // left and right choose it too, to go through its values
    const char *cells[MENU_MAX_COLUMNS]; // of a table's row, shown in place of the label; any but the first may be NULL
} MenuItem;

typedef struct {
    const char *heading;
    float share; // of the table's width
    Align align;
} MenuColumn;

typedef struct {
    const char *label, *value;
} MenuFact;

// What a menu shows. Its owner makes this anew whenever it is needed.
typedef struct {
    Vec2 centre;
    bool bare; // no panel behind it
    const char *title, *text, *footnote;
    Color title_color;
    MenuFact facts[MENU_MAX_FACTS];
    int32_t fact_count;
    MenuColumn columns[MENU_MAX_COLUMNS]; // with any, it is a table
    int32_t column_count;
    MenuItem items[MENU_MAX_ITEMS];
    int32_t item_count;
} Menu;

// What it remembers between frames. Start with MENU_FRESH.
typedef struct {
    int32_t focus;
    Press press;
} MenuState;

#define MENU_FRESH ((MenuState){.press = {.hovered = NONE, .held = NONE}})

typedef struct {
    int32_t id;   // of the item chosen, or NONE
    int32_t step; // for one that cycles: 1 or -1
    bool moved;   // the focus has
} MenuChoice;

void menu_add(Menu *menu, const char *label, int32_t id);

Rect menu_item_bounds(const Menu *menu, const Ui *ui, int32_t index);

// Whether a point is on the menu's panel.
bool menu_covers(const Menu *menu, const Ui *ui, Vec2 point);

MenuChoice menu_handle(const Menu *menu, MenuState *state, const Ui *ui, const Signal *signal);

void menu_draw(const Menu *menu, const MenuState *state, const Ui *ui);
