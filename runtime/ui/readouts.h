// What "{score}" and the like stand for in a text.
#pragma once

#include "ui/ui.h"

// Fills in a text's readouts from a game.
const char *readouts_fill_in(const Ui *ui, const char *text, const World *world);

// For WorldView.word, with a Ui as its context: translates an object's text, and fills it in with that object's life
// and variables.
const char *readouts_word(const void *ui, const char *text, const World *world, ObjectId id);
