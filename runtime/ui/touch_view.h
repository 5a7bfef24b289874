// Draws the stick and buttons of a touch screen.
#pragma once

#include "input/touch_pad.h"
#include "ui/ui.h"

void touch_view_draw(const Ui *ui, const TouchPad *pad);
