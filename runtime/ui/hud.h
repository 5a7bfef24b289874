// Shows the HUD that a pack's `screens` describe.
//
// Its parts lie where the pack puts them, unless the window is so small that they would be hard to read or to press.
// Then they grow, and a part that would overlap another moves aside.
#pragma once

#include "ui/press.h"
#include "ui/ui.h"

// Of a screen's buttons, and of its texts, this many are fitted to a small window. Any further ones stay as they are.
enum { HUD_MOST_PLACED = 48 };

typedef struct {
    const ScreenDef *screen;
    Press press;

    // hud_lay_out and hud_take_space set these.
    const Space *covered;
    bool has_grown; // whether any button has grown
    Rect buttons[HUD_MOST_PLACED];
    struct {
        Vec2 position;
        bool is_shown;
    } texts[HUD_MOST_PLACED];
} Hud;

typedef enum { HUD_PLAYING, HUD_PAUSED, HUD_WATCHING } HudMode;

// Takes the screen at `index`, which may be NONE, or its tall or compact form if that suits the window. Returns its
// view.
View hud_choose(Hud *hud, const Content *content, int32_t index, const Canvas *canvas);

// Places the buttons. Call it whenever the view has been fitted.
void hud_lay_out(Hud *hud, const Ui *ui);

// Places the texts, and adds every part that shows to `ui->taken`. Call it before each hud_draw.
void hud_take_space(Hud *hud, Ui *ui, const World *world, bool is_paused);

// Returns the first button with this action that a player with this device has, or NULL.
const ButtonDef *hud_find_button(const Hud *hud, ButtonAction action, Device device);

// Returns the button that a pointer is on, or NULL.
const ButtonDef *hud_button_under(const Hud *hud, const DeviceEvent *event);

Rect hud_button_bounds(const Hud *hud, const ButtonDef *button);
const char *hud_label_text(const Ui *ui, const LabelDef *label, const World *world, bool is_paused);

// Returns the action of the button that the event has clicked, or BUTTON_NOTHING.
ButtonAction hud_handle(Hud *hud, const DeviceEvent *event);

// Returns the action of the button that is being held down, or BUTTON_NOTHING.
ButtonAction hud_held(const Hud *hud);

// These draw what lies behind the field, and what lies over it.
void hud_draw_behind(const Hud *hud, const Ui *ui, const World *world);
void hud_draw(const Hud *hud, const Ui *ui, const World *world, HudMode mode);
