// The HUD that a pack's `screens` describe.
#pragma once

#include "ui/press.h"
#include "ui/ui.h"

typedef struct {
    const ScreenDef *screen;
    Press press;
} Hud;

typedef enum { HUD_PLAYING, HUD_PAUSED, HUD_WATCHING } HudMode;

// Takes the screen at `index`, which may be NONE, or its tall form if that suits the window. Gives its view.
View hud_choose(Hud *hud, const Content *content, int32_t index, const Canvas *canvas);

// Whether a pointer is on a button.
bool hud_covers(const Hud *hud, const Signal *signal);

// The name of the input action whose button the signal presses, or "". It acts at once, and not on a click.
const char *hud_input_pressed(const Hud *hud, const Signal *signal);

// Gives the action of the button that the signal has clicked, or BUTTON_NOTHING.
ButtonAction hud_handle(Hud *hud, const Signal *signal);

// The action of the button that is being held down, or BUTTON_NOTHING.
ButtonAction hud_held(const Hud *hud);

// What lies behind the field, and what lies over it.
void hud_draw_behind(const Hud *hud, const Ui *ui, const World *world);
void hud_draw(const Hud *hud, const Ui *ui, const World *world, HudMode mode);
