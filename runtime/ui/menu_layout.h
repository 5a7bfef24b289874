// Where each part of a menu lies.
#pragma once

#include "ui/menu.h"

typedef struct {
    float unit;
    Rect panel, inner;
    Rect title, text, facts, headings, foot;
    Rect items[MENU_MAX_ITEMS];
    float gap; // between items
} MenuLayout;

// Facts stand this many to a row.
enum { MENU_FACTS_PER_ROW = 3 };

// It fits in the window: items that would not are set closer together.
MenuLayout menu_lay_out(const Menu *menu, const Ui *ui);

// The part of an item that holds its value or slider; all of it, if it has no label.
Rect menu_value_bounds(const MenuItem *item, Rect bounds, float unit);

TextStyle menu_text_style(const Ui *ui);
