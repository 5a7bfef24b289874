// Draws the card that lists the controls when a game begins.
#pragma once

#include "input/touch_pad.h"
#include "ui/hud.h"

typedef struct {
    const char *control, *prompt;
    int32_t icon; // the sprite of the touch button, which follows `prompt`, or NONE
} ControlsRow;

typedef struct {
    ControlsRow rows[CONTROL_COUNT + 2];
    int32_t count;
    float control_width, prompt_width;
    Vec2 size;
} ControlsCard;

// Lists the controls of the device in use. For a touch screen, those are the ones that the HUD and the pad offer.
ControlsCard controls_card_make(const Ui *ui, const Hud *hud, const TouchPad *pad, const World *world);

// `box` has the card's size.
void controls_card_draw(const ControlsCard *card, const Ui *ui, Rect box, float alpha);
