// Tells the player what to press, on the device that is in use and as it is bound.
#pragma once

#include "ui/ui.h"

// Lists up to `most` of a binding's buttons on a keyboard or gamepad, such as "Left / A". The list may be empty.
const char *prompts_list_buttons(const Ui *ui, const Binding *binding, Device device, int32_t most);

const char *prompts_for_moving(const Ui *ui);
const char *prompts_for_control(const Ui *ui, int32_t control);
const char *prompts_for_pausing(const Ui *ui);

// Returns a control's name in the player's language, such as "Jump".
const char *prompts_name_control(const Ui *ui, int32_t control);
