// Shows the HUD that a pack's `screens` describe.
#pragma once

#include "ui/press.h"
#include "ui/ui.h"

// Of a screen's buttons, and of its texts, this many are fitted to a small window. Any further ones stay as they are.
enum { HUD_MOST_PLACED = 48 };

typedef struct {
    const ScreenDef *screen;
    Press press;

    // Where its parts are; see hud_layout.h.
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

// Returns whether a pointer is on a button.
bool hud_covers(const Hud *hud, const DeviceEvent *event);

// Returns the name of the input action whose button the event presses, or "". Such a button acts at once, not on a
// click.
const char *hud_input_pressed(const Hud *hud, const DeviceEvent *event);

// Returns the action of the button that the event has clicked, or BUTTON_NOTHING.
ButtonAction hud_handle(Hud *hud, const DeviceEvent *event);

// Returns the action of the button that is being held down, or BUTTON_NOTHING.
ButtonAction hud_held(const Hud *hud);

// These draw what lies behind the field, and what lies over it.
void hud_draw_behind(const Hud *hud, const Ui *ui, const World *world);
void hud_draw(const Hud *hud, const Ui *ui, const World *world, HudMode mode);
