// What "{score}" and the like stand for in a text.
#pragma once

#include "ui/ui.h"

// Fills in a text's readouts from a game.
const char *readouts_fill_in(const Ui *ui, const char *text, const World *world);
