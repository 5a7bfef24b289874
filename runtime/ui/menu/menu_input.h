// Lets the player work a menu by keys, mouse, touch and gamepad.
#pragma once

#include "ui/menu/menu.h"

MenuChoice menu_handle(const Menu *menu, MenuState *state, const Ui *ui, const DeviceEvent *event);
