// The HUD that a pack's `screens` describe, and the banner and boss bars over the field.
#pragma once

#include "ui/press.h"
#include "ui/ui.h"

typedef struct {
    const ScreenDef *screen;
    Press press;
} Hud;

Hud hud_create(const Content *content);

// Whether a point is on a button.
bool hud_covers(const Hud *hud, Vec2 point);

// Gives the action of the button that the signal has clicked, or BUTTON_NOTHING.
ButtonAction hud_handle(Hud *hud, const Signal *signal);

// What lies behind the field, and what lies over it.
void hud_draw_behind(const Hud *hud, const Ui *ui, const World *world);
void hud_draw(const Hud *hud, const Ui *ui, const World *world, bool paused);
