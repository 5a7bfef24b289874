// Draws the card that lists the controls when a game begins.
#pragma once

#include "ui/ui.h"

// Draws the card centred on `centre`.
void controls_card_draw(const Ui *ui, Vec2 centre, float alpha);
