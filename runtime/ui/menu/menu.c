// Adds items and facts to a menu.
#include "ui/menu/menu.h"

MenuItem *menu_add(Menu *menu, const char *label, int32_t id)
{
    assert(menu->item_count < MENU_MAX_ITEMS);
    menu->items[menu->item_count] = (MenuItem){.label = label, .id = id, .per_row = 1};
    return &menu->items[menu->item_count++];
}

MenuItem *menu_add_cycle(Menu *menu, const char *label, int32_t id, const char *value)
{
    MenuItem *item = menu_add(menu, label, id);
    item->kind = ITEM_KIND_CYCLE;
    item->value = value;
    return item;
}

void menu_add_fact(Menu *menu, const char *label, const char *value)
{
    assert(menu->fact_count < MENU_MAX_FACTS);
    menu->facts[menu->fact_count++] = (MenuFact){label, value};
}
