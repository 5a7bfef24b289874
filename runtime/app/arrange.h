// Shares out the window before each frame is drawn, so that nothing hides anything else.
//
// A menu, the map or the replay bar comes first, and the HUD leaves out the parts that would lie under it. Then the
// HUD, the touch controls and the bosses' bars take their space, and a notice finds a place clear of them all. Banners
// and cards come last, as they are drawn.
#pragma once

#include "base/geometry.h"
#include "ui/mode_view.h"

typedef struct App App;

// The logical size of a window that has no content to take one from.
#define ARRANGE_PLAIN_SIZE ((Vec2){960, 540})

// Fits the view, the HUD and the controls to the window and to the game that is shown.
void app_fit(App *app);

// Returns whether the editor's or the inspector's panel lies beside the game.
bool arrange_has_panel(const App *app);

// Shares out the window, and returns the box for the notice. `notice` is its text, or NULL if none is on show.
Rect arrange_frame(App *app, const char *notice);

// Returns what the mode's view needs to draw the Session's game. For `between`, see ViewFrame.
ViewFrame arrange_view_frame(App *app, float between);

// Returns how that game's world lies on the screen.
Projection arrange_projection(App *app, float between);

// Returns whether the sticks and buttons of a touch screen are shown. They make way for a line that waits.
bool arrange_shows_touch_pad(App *app);

// Returns whether any open line of dialogue is shown. A menu hides it.
bool arrange_shows_dialogue(App *app);
