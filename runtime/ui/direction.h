// Mirrors a layout for a language that is read from the right. A widget is laid out for English, and passes its boxes
// and alignments through these functions.
#pragma once

#include "ui/ui.h"

// Returns whether the player's language is read from right to left.
bool direction_is_right_to_left(const Ui *ui);

// Returns `box`, or for such a language its mirror image within `frame`.
Rect direction_box(const Ui *ui, Rect box, Rect frame);

// Returns `style`, or for such a language the same with left and right exchanged.
TextStyle direction_style(const Ui *ui, TextStyle style);
