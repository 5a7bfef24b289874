// The HUD that a pack's `screens` describe, and the banner and boss bars over the field.
#pragma once

#include "ui/press.h"
#include "ui/ui.h"

typedef struct {
    const ScreenDef *screen;
    Press press;
} Hud;

typedef enum { HUD_PLAYING, HUD_PAUSED, HUD_WATCHING } HudMode;

Hud hud_create(const Content *content);

// Whether a point is on a button.
bool hud_covers(const Hud *hud, Vec2 point);

// Gives the action of the button that the signal has clicked, or BUTTON_NOTHING.
ButtonAction hud_handle(Hud *hud, const Signal *signal);

// The action of the button that is being held down, or BUTTON_NOTHING.
ButtonAction hud_held(const Hud *hud);

// What lies behind the field, and what lies over it.
void hud_draw_behind(const Hud *hud, const Ui *ui, const World *world);
void hud_draw(const Hud *hud, const Ui *ui, const World *world, HudMode mode);

// Tints the field, and shows the share of the ten seconds that is left.
void hud_draw_rewind(const Ui *ui, const World *world, float share_left);
