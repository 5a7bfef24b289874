// The inspector, which lies beside a game of any mode, and the control of time that goes with it.
#pragma once

#include "app/app_state.h"

void inspector_toggle(App *app);
bool inspector_is_shown(App *app);

// How fast the game is to run, where 1 is the usual.
float inspector_speed(const Inspector *inspector);

// Gives whether the signal was its own.
bool inspector_handle(App *app, const DeviceEvent *event);

// Over the game's field, and then beside it.
void inspector_draw_areas(App *app, float between);
Panel inspector_panel(App *app);

// Says that the game is held, or is being played again.
void inspector_draw_badge(App *app);
