// Replaces readouts such as "{score}" in a text with their values.
#pragma once

#include "ui/ui.h"

// Fills in a text's readouts from a game.
const char *readouts_fill_in(const Ui *ui, const char *text, const World *world);

// Translates an object's text, and fills it in with that object's life and variables. This is for WorldView.word, with
// a Ui as its context.
const char *readouts_word(const void *ui, const char *text, const World *world, ObjectId id);
