// What the player can do with a game as a whole: start, pause, rewind, store, load and leave it.
#pragma once

#include "app/app_state.h"

// The things that the player is asked about first. Each is a topic of question_screen.
typedef enum {
    QUESTION_RESET,
    QUESTION_RETRY,
    QUESTION_LOAD,
    QUESTION_OVERWRITE,
    QUESTION_DELETE,
    QUESTION_LEAVE
} Question;

// Opens the first screen that the options call for. It takes over `loaded`, the game that --load has read, if any.
void session_begin(App *app, Game *loaded);

// Autosaves and remembers the run, if there is one, and drops it or the replay being watched.
void session_end(App *app);

// Starts the game being played again, from where it began and at its difficulty.
void session_new_game(App *app);

// Starts a game from the menus, in a mode at a place, where NONE is its first. A trial run has saves of its own.
void session_start_at(App *app, ModeKind mode, int32_t place, bool is_trial);

void session_retry(App *app);

// Takes over a game that has been set up elsewhere, and starts a run with it.
void session_play(App *app, Game *game);

// Takes over `game`, which is the one being played under other content, and goes on with it.
void session_change_content(App *app, Game *game);

// Plays the current wave, scene or room again with the same inputs.
void session_play_again(App *app);

// Plays on from where the viewer stands.
void session_take_over(App *app);

// Goes to the main menu.
void session_leave(App *app);

// The loaded game starts paused. If it can't be loaded, the one being played goes on.
void session_load(App *app, const char *slot);

// `save` is the one that the question is about, or NULL.
void session_ask(App *app, Question question, const SavedGame *save);

// Whether a game that is not over is on top of the screens.
bool session_is_running(App *app);

// Whether a game that could go on is standing still.
bool session_is_paused(App *app);

// Does nothing unless a game is running.
void session_pause(App *app);

// The window has lost the focus, or a gamepad has gone. A game that can do without the player goes on.
void session_lose_player(App *app);

// Goes back to the game from any of its menus.
void session_close_menus(App *app);

// Plays one step, with its sound and effects; or goes back, while that is asked for.
void session_step(App *app);

// Lets the sound and effects know of the last step of `app->game`.
void session_show_events(App *app);

// Whether a rewind control is held.
bool session_is_rewinding(const App *app);

// Does what a button of the HUD stands for.
void session_act(App *app, ButtonAction action);

// Handles the HUD's buttons and their keys. Gives whether the signal did something.
bool session_handle_hud(App *app, const DeviceEvent *event);

// Passes a signal on to the controls, unless it is a press meant for a button or menu.
void session_feed_controls(App *app, const DeviceEvent *event);
