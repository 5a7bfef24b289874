// A run's figures, for the menus that sum it up.
#pragma once

#include "ui/menu.h"

// Adds them as facts: two rows, or three `in_full`.
void statistics_add(Menu *menu, const Ui *ui, const World *world, bool in_full);
