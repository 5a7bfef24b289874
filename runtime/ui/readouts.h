// Shows the values of a game: in place of readouts such as "{score}" in a text, and as statistics in a menu.
#pragma once

#include "ui/menu/menu.h"

// Fills in a text's readouts from a game.
const char *readouts_fill_in(const Ui *ui, const char *text, const World *world);

// Translates an object's text, and fills it in with that object's life and variables. This is for WorldView.word, with
// a Ui as its context.
const char *readouts_word(const void *ui, const char *text, const World *world, ObjectId id);

// Adds the mode's statistics to the pause menu, or `in_full` to the end screen.
void statistics_add_all(Menu *menu, const Ui *ui, const World *world, bool in_full);
