// What the player can do with a game as a whole: start, pause, store, load and leave it.
#pragma once

#include "app/app.h"

// The things that are asked about first, as they lose the game being played. Each is a topic of question_screen.
typedef enum { QUESTION_RESET, QUESTION_LOAD, QUESTION_LEAVE } Question;

// Opens the first screen that the options call for. A game that --load has read is in `app->game`.
void session_begin(App *app);

// Drops the game, if there is one.
void session_end(App *app);

void session_new_game(App *app);
void session_retry_wave(App *app);
void session_leave(App *app);
void session_store(App *app);

// The loaded game starts paused. If it can't be loaded, the one being played goes on.
void session_load(App *app);

// Whether a game that could go on is under a menu.
bool session_is_paused(App *app);

// Does nothing unless a game is running.
void session_pause(App *app);

// Plays one step, with its sound and effects.
void session_step(App *app);

// Does what a button of the HUD stands for.
void session_act(App *app, ButtonAction action);

// Handles the HUD's buttons and their keys. Gives whether the signal did something.
bool session_handle_hud(App *app, const Signal *signal);

// Passes a signal on to the controls, unless it is a press meant for a button or menu.
void session_feed_controls(App *app, const Signal *signal);
