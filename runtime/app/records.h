// Decides what the window keeps of a run, and when: saves, scores and replays. Each failure is shown to the player.
#pragma once

#include "storage/history.h"
#include "storage/saves/progress.h"
#include "storage/saves/saves.h"

typedef struct App App;

typedef struct {
    Arena folder_arena;
    const char *folder, *folder_id; // the pack's own folder, and the `game.id` that it was opened for

    // These are as they were at the last records_refresh.
    Arena arena;
    SaveList saves;
    History history;
    int32_t reached; // the place of the furthest wave

    // These are of the run being played.
    Sitting sitting;
    bool is_taken_over;    // it began in a replay
    bool autosave_failed;  // and the player has been told
    int32_t autosave_step; // the game's step when it was last autosaved or loaded
    bool is_remembered;    // nothing has been played since it was added to the history
    int32_t place;         // which it then took among the best, or NONE
} Records;

// A screenshot leaves the player's own files alone, and shows none of them.
bool records_are_kept(const App *app);

// A game from the editor, against one enemy or in a toy scene is no part of the player's progress.
bool records_is_run_kept(const App *app);

// The folder with the pack's save.json and replays.
const char *records_folder(App *app);

// Reads the lists again. Gives false if the player had to be told of a problem.
bool records_refresh(App *app);

// Starts a sitting. If its `run` is empty, that is a new run too.
void records_begin_sitting(App *app, Sitting sitting);

// Call when the game on the screen has been replaced, by a start, a load or a retry.
void records_note_start(App *app);

void records_store(App *app, const char *slot);
void records_delete(App *app, const SavedGame *save);

// A new game and the sitting that goes on from it, or NULL.
Game *records_load(App *app, const char *slot, Sitting *sitting);

void records_autosave(App *app);

// Autosaves, waits for that, and gives whether the running game, if there is one, is now safe.
bool records_make_safe(App *app);

// Call when a wave begins, so that it can be practised.
void records_note_wave(App *app);

// Keeps the run's score and replay, unless they are kept already.
void records_remember_run(App *app);

// Shows the worst of the problems under the string `lead_key`, with what the player can do about it. It also prints
// them all, and frees them.
void records_tell(App *app, Diagnostics *diagnostics, const char *lead_key);
