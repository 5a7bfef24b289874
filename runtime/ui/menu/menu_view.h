// Draws a menu.
#pragma once

#include "ui/menu/menu.h"

void menu_draw(const Menu *menu, const MenuState *state, const Ui *ui);
