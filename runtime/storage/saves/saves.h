// Writes whole games to the store and reads them back. A loaded game goes on exactly as it would have.
//
// A write never destroys a save. The save that it replaces moves to a slot "replaced-N", unless that is an autosave
// which the new save continues.
#pragma once

#include "game/game.h"
#include "storage/saves/slots.h"
#include "storage/store.h"

enum {
    SAVES_REPLACED_KEPT = 10, // this many of the latest replaced saves are kept, of whatever kind
    SAVES_RUNS_KEPT = 20,     // for each game and set of mods, so is the furthest save of this many real runs
    SAVES_ID_SIZE = 17,
};

// A period of play since a start or a load, and the run that it belongs to. A save calls it a "sitting".
typedef struct {
    char id[SAVES_ID_SIZE];
    char run[SAVES_ID_SIZE];
    uint64_t parent; // the identity of the autosave that the period continues, or 0
    int32_t start;   // the place at which the run began, or NONE for the first
    bool is_trial;   // the run began as practice, from the command line or from a replay
} PlayPeriod;

typedef enum { SAVE_FAILED, SAVE_DONE, SAVE_MOVED_ANOTHER_RUN } SaveResult;

// In all of these, `folder` holds save.json, and problems are added to `diagnostics`.

// Saves a game in a slot. If `period` is NULL, the game is saved as a trial run of its own. The autosave of an empty
// run is not written if it would replace a run that is not empty.
SaveResult saves_write(const char *folder, const char *slot, const Game *game, const PlayPeriod *period,
                       Diagnostics *diagnostics);

// Returns a new game from a save, or NULL. If `period` is not NULL, every member but its `id` is set to continue from
// this save.
Game *saves_read(const char *folder, const char *slot, const Content *content, PlayPeriod *period,
                 Diagnostics *diagnostics);

// Deletes a save, unless its slot has been written since it was listed. Returns whether the save was deleted.
bool saves_remove(const char *folder, const SavedGame *save, const Content *content, Diagnostics *diagnostics);

// Call this when a game has ended. After a win, or a loss in a mode with one life, the run is no longer under way. A
// win removes the run's autosave, and such a loss marks all its saves as practice.
void saves_note_ending(const char *folder, const World *world, const PlayPeriod *period, Diagnostics *diagnostics);
