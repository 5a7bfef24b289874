// Putting content into the window and taking it out again: the pack that the options name, or what a replay carries.
#pragma once

#include "app/app_state.h"

// Reads the content, and whatever the options name in it. Failure leaves no content, and sets the status. Gives the
// game that --load names, if any.
Game *loading_read(App *app);

// Opens the first screen, once there is a display. It takes over `loaded`.
void loading_show(App *app, Game *loaded);

// Takes over other content, and leaves the screens as they are. `app->game`, if there is one, must be of it already.
void loading_swap(App *app, Content *content);

void loading_drop(App *app);

// Goes from a replay's content to the player's own copy of the pack, with `app->new_game` still naming the same game.
// Gives false if the replay is of another pack, or of a game that this copy lacks.
bool loading_own_copy(App *app);
