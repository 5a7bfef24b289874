// Decides where each part of a menu lies. Texts stay legible and items stay large enough for a finger in any window.
//
// Items that are too narrow for their labels get fewer to a row. A menu that is too tall first closes up its rows. Next
// it tries two columns, if the window is wide. Otherwise it scrolls, with its title, last rows and foot standing still.
//
// For a language that is read from the right, the whole layout is the mirror image of the English one.
#pragma once

#include "ui/menu/menu_table.h"

typedef struct {
    float unit;
    float column_width;
    Rect panel, inner;
    Rect title, text, headings, foot;
    Rect facts[MENU_MAX_FACTS];
    MenuTable table;
    Rect items[MENU_MAX_ITEMS];
    int32_t rows[MENU_MAX_ITEMS]; // each item's row, counted down the first column and then down the second
    float gap;                    // between items

    Rect list;                 // the box through which the text, facts and items are seen
    float scroll, most_scroll; // both are 0 if all of them fit
    int32_t first_pinned;      // this item and those after it stand below the list
} MenuLayout;

// Returns the layout, scrolled to its top.
MenuLayout menu_lay_out(const Menu *menu, const Ui *ui);

// Scrolls a new layout to where the player has put it, or so that an item which has just got the focus is in view.
void menu_scroll(MenuLayout *layout, const MenuState *state);

static inline bool menu_item_scrolls(const MenuLayout *layout, int32_t item)
{
    return layout->most_scroll > 0 && item < layout->first_pinned;
}

// These return the parts of an item that hold its label, and its value or slider. With no label, the value has all of
// it.
Rect menu_label_bounds(const Ui *ui, const MenuItem *item, Rect bounds);
Rect menu_value_bounds(const Ui *ui, const MenuItem *item, Rect bounds);

// These return the styles of the title, of the text under it, and of small print such as a hint.
TextStyle menu_title_style(const Ui *ui);
TextStyle menu_text_style(const Ui *ui);
TextStyle menu_note_style(const Ui *ui);
