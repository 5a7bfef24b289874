// Decides where the parts of a HUD lie in the window.
//
// They lie where the pack puts them, unless the window is so small that they would be hard to read or to press. Then
// they grow, and a part that would overlap another moves aside.
#pragma once

#include "ui/hud.h"

// Places the buttons. Call it whenever the view has been fitted.
void hud_lay_out(Hud *hud, const Ui *ui);

// Places the texts, and adds every part that shows to `ui->taken`. Call it before each hud_draw.
void hud_take_space(Hud *hud, Ui *ui, const World *world, bool is_paused);

Rect hud_button_bounds(const Hud *hud, const ButtonDef *button);

// Returns whether a player with this device sees a button. A button that a menu would cover is hidden.
bool hud_shows_button(const Hud *hud, const ButtonDef *button, Device device);

// Returns the first button with this action that a player with this device has, or NULL.
const ButtonDef *hud_find_button(const Hud *hud, ButtonAction action, Device device);

// Returns false for a text that does not show. Otherwise it sets the point that the text is drawn from.
bool hud_text_position(const Hud *hud, int32_t index, Vec2 *position);

TextStyle hud_label_style(const Ui *ui, const LabelDef *label);
const char *hud_label_text(const Ui *ui, const LabelDef *label, const World *world, bool is_paused);

// The copies of a decoration: how many are lit, how many there are, and the way from one to the next.
typedef struct {
    float lit, count;
    Vec2 size, spacing;
} HudCopies;

HudCopies hud_copies(const Ui *ui, const DecorationDef *image, const World *world);
