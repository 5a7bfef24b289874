// What the window keeps on disk: slots, the autosave, scores and replays. Each failure is shown to the player.
#pragma once

#include "storage/history.h"
#include "storage/progress.h"
#include "storage/saves.h"

typedef struct App App;

typedef struct {
    Arena arena;
    SaveList saves; // as they were at the last records_refresh
    History history;
    int32_t reached; // the place of the furthest wave

    // Of the run being played.
    char run_name[17];
    bool owns_autosave;    // the autosave is this run's, or the one before has been put safe
    bool autosave_failed;  // and the player has been told
    int32_t autosave_step; // the game's step when it was last autosaved or loaded
    bool is_remembered;    // nothing has been played since it was added to the history
    int32_t place;         // which it then took among the best, or NONE
} Records;

// A screenshot leaves the player's own files alone, and shows none of them.
bool records_are_kept(const App *app);

// Reads the lists again. Gives false if the player had to be told of a problem.
bool records_refresh(App *app);

// Call when a run begins, and when it goes on from another state. `slot` is where that was loaded from, or NULL.
void records_begin_run(App *app);
void records_note_start(App *app, const char *slot);

void records_store(App *app, const char *slot);

// A new game, or NULL.
Game *records_load(App *app, const char *slot);

// Gives whether the running game, if there is one, is now safe.
bool records_autosave(App *app);

// Call when a wave begins, so that it can be practised.
void records_note_wave(App *app);

// Keeps the run's score and replay, unless they are kept already. A won game has nothing left to continue.
void records_remember_run(App *app);

// The save that Continue loads, or NULL.
const SavedGame *records_latest(const App *app);

const char *records_folder(App *app);

// Shows the worst of the problems under the string `lead_key`, prints them all, and frees them.
void records_tell(App *app, Diagnostics *diagnostics, const char *lead_key);
