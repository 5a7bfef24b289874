// The window's pictures and sounds, which are made from the content and replaced with it.
#pragma once

#include "app/app_state.h"

// Loads the pictures and sounds of `app->content`, once there is a display.
void media_open(App *app);

// Takes over other content, moves the Session to it, and leaves the screens as they are.
void media_change_content(App *app, Content *content);

// Does nothing if they are not open.
void media_close(App *app);

// Lets the sound, the effects and the inspector know of the last step of the Session's game.
void media_show_events(App *app);
