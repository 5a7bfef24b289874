// Writes whole games to the store and reads them back. A loaded game goes on exactly as it would have.
//
// A write never destroys a save. What it replaces moves to a slot "replaced-N", unless it is an autosave that the new
// one grew from.
#pragma once

#include "game/game.h"
#include "storage/saves/slots.h"
#include "storage/store.h"

enum {
    SAVES_REPLACED_KEPT = 10, // the last so many replaced saves stay, of whatever kind
    SAVES_RUNS_KEPT = 20,     // and so does the last one of so many real runs, of each game and set of mods
    SAVES_ID_SIZE = 17,
};

// A stretch of play from a start or a load, and the run that it belongs to.
typedef struct {
    char id[SAVES_ID_SIZE];
    char run[SAVES_ID_SIZE];
    uint64_t parent; // the identity of the autosave that it went on from, or 0
    int32_t start;   // the wave at which the run began, or NONE for the first
    bool is_trial;   // the run began as practice, from the command line or from a replay
} Sitting;

typedef enum { SAVE_FAILED, SAVE_DONE, SAVE_MOVED_ANOTHER_RUN } SaveResult;

// In all of these, `folder` holds save.json, and problems are added to `diagnostics`.

// Without a `sitting`, the game is saved as a trial run of its own. The autosave of an empty run is left unwritten
// where it would replace a run that is not empty.
SaveResult saves_write(const char *folder, const char *slot, const Game *game, const Sitting *sitting,
                       Diagnostics *diagnostics);

// A new game, or NULL. If `sitting` is not NULL, all of it but its `id` is set to go on from this save.
Game *saves_read(const char *folder, const char *slot, const Content *content, Sitting *sitting,
                 Diagnostics *diagnostics);

// Deletes a save, unless its slot has been written since it was listed. Gives whether it did.
bool saves_remove(const char *folder, const SavedGame *save, const Content *content, Diagnostics *diagnostics);

// Call when a game has ended. After a win, or a loss where a run has one life, the run is no longer under way. The win
// removes its autosave, and the loss marks all its saves as practice.
void saves_note_ending(const char *folder, const World *world, const Sitting *sitting, Diagnostics *diagnostics);
