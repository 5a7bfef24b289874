// Draws the dialogue box.
#pragma once

#include "ui/dialogue/dialogue_box.h"

// Draws nothing unless dialogue_layout_place has placed a line in this frame.
void dialogue_view_draw(const DialogueBox *box, const Ui *ui, const World *world);
