// The inspector is a panel beside a game of any mode. It shows objects, scripts and events, and holds, steps or slows
// the game.
#pragma once

#include "app/app_state.h"

void inspector_toggle(App *app);

// Returns how fast the game is to run, where 1 is the usual.
float inspector_speed(const Inspector *inspector);

// Returns whether the event was for the inspector.
bool inspector_handle(App *app, const DeviceEvent *event);

// The first function draws over the game's field. The second returns the panel that lies beside the field.
void inspector_draw_areas(App *app, float between);
Panel inspector_panel(App *app);

// Says that the game is held, or is being played again.
void inspector_draw_badge(App *app);

// Plays the single step that the player has asked for, as soon as the autopilot is ready for it. Call it in each frame.
void inspector_play_owed_step(App *app);
