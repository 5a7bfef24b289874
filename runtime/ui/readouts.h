// Shows the values of a game: in place of readouts such as "{score}" in a text, and as statistics in a menu.
#pragma once

#include "ui/menu/menu.h"

// Fills in a text's readouts from a game.
const char *readouts_fill_in(const Ui *ui, const char *text, const World *world);

// Translates a text of the content or an entry of `strings`, in the plural form that its number needs, and fills it in.
const char *readouts_translate(const Ui *ui, const char *text, const World *world);

// Returns an entry of `strings` in the plural form for `count`, with that number in place of its {count}. A single text
// without {count} is a label, which the number follows.
const char *readouts_with_count(const Ui *ui, const char *key, int32_t count);

// Works like readouts_translate, but with an object's own life and variables. This is for WorldView.word, with a Ui as
// its context.
const char *readouts_word(const void *context, const char *text, const World *world, ObjectId id);

// Adds the mode's statistics to the pause menu, or `in_full` to the end screen.
void statistics_add_all(Menu *menu, const Ui *ui, const World *world, bool in_full);
