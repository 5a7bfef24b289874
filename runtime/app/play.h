// Applies the HUD's buttons, their keys and the controls to the game that is being played.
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

// Pauses the game and asks a question. `save` is the save that the question is about, or NULL.
void play_ask(App *app, Question question, const SavedGame *save);

// Returns what the menus call a slot. `save` is what the slot holds, or NULL.
const char *play_slot_title(const Ui *ui, const char *slot, const SavedGame *save);

// Writes the game to a slot.
void play_store(App *app, const char *slot);

// Stops the game because the window has lost the focus or a gamepad has gone, unless the game needs no player.
void play_lose_player(App *app);

// Returns whether a rewind control is held.
bool play_is_rewinding(const App *app);

// Lets the autopilot plan for as long as this frame has time. Returns whether the next step can be played at once.
bool play_think(App *app);

// Does what a button of the HUD stands for.
void play_act(App *app, ButtonAction action);

// Handles the HUD's buttons and their keys, and the key that restarts an ended game. Returns whether the event did
// something. A menu uses this as its ScreenType.handle, so that those buttons keep working under it.
bool play_handle_hud(App *app, Screen *screen, const DeviceEvent *event);

// Passes an event on to the controls, unless it is a press that is meant for a button or a menu.
void play_feed_controls(App *app, const DeviceEvent *event);

// Lets the dialogue box have an event. Returns whether the event is used up.
bool play_handle_dialogue(App *app, const DeviceEvent *event);
