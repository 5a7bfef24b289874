// Draws the stick and buttons of a touch screen.
#pragma once

#include "input/touch_pad.h"
#include "ui/ui.h"

void touch_view_draw(const Ui *ui, const TouchPad *pad);

// Adds the buttons, and the sticks at rest, to a space.
void touch_view_take_space(Space *space, const TouchPad *pad);

// Returns the sprite on an action's button, or NONE if the button shows the action's name.
int32_t touch_view_icon(const GameDef *game, int32_t action);
