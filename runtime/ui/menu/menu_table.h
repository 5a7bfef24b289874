// Lays out and draws the rows of a menu that is a table. Each column is as wide as its texts need. Where the columns do
// not fit side by side, each row becomes a card: its first two cells make a title, and the others follow below it.
// There a figure, which is a cell that is not aligned left, comes after its column's heading.
#pragma once

#include "ui/menu/menu.h"

typedef struct {
    bool has_cards;
    float widths[MENU_MAX_COLUMNS];
} MenuTable;

// Returns the least width of a row in which the columns fit side by side.
float menu_table_width(const Menu *menu, const Ui *ui);

// Shares out a row that is `width` wide.
MenuTable menu_table_lay_out(const Menu *menu, const Ui *ui, float width);

// Returns the height that an item's card needs, or 0 if the item is no card.
float menu_table_row_height(const MenuTable *table, const Menu *menu, const Ui *ui, const MenuItem *item, float width);

void menu_table_draw_headings(const MenuTable *table, const Menu *menu, const Ui *ui, Rect bounds);
void menu_table_draw_row(const MenuTable *table, const Menu *menu, const Ui *ui, const MenuItem *item, Rect bounds,
                         Color color);
