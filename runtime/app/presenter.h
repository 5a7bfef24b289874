// How the window shows and steers each mode.
#pragma once

#include "render/projection.h"
#include "ui/menu/menu.h"

typedef struct App App;

typedef struct {
    // Its HUD, or NONE.
    int32_t (*screen)(const Content *content, const World *world);

    // Where on the screen it is played.
    Rect (*field)(const App *app, const World *world);

    // The actions that have prompts and touch buttons, a bit for each.
    uint32_t (*actions)(const World *world);

    // How the world lies on the screen.
    Projection (*projection)(const App *app, float between);

    // Draws within the field. `time` is in steps, and goes on after the game has ended.
    void (*draw)(App *app, float between, double time);
    void (*draw_banner)(Ui *ui, const World *world);

    // Whether a player who is here may still need to be shown the controls.
    bool (*is_opening)(const World *world);

    void (*add_statistics)(Menu *menu, const Ui *ui, const World *world, bool in_full);
    const char *ending_key; // the strings of the end screen start so
    int32_t sticks;         // on a touch screen
    float prompt_height;    // of the first moments' list of controls, as a share of the field's from its top
} Presenter;

const Presenter *presenter_of(const World *world);

// The name of a game, by what a Summary calls it.
const char *presenter_game_title(const Ui *ui, const char *game);
