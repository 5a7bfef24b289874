// Reads and writes what a player keeps of one pack: saves, scores, replays and the furthest place reached.
//
// The Session decides when a run is written. Each failure goes to the listener as a notice.
#pragma once

#include "session/listener.h"
#include "session/saver.h"
#include "storage/history.h"
#include "storage/replays/run.h"

typedef struct {
    // The owner sets these before it calls records_use_content.
    SessionListener listener;
    const char *save_folder; // for all packs; it is NULL if nothing is to be read or written
    bool is_in_page;         // a web page has no threads, and its storage is for one pack only
    uint64_t entropy;        // for the ids of periods of play

    const Content *content;
    Arena folder_arena;
    const char *folder; // the pack's own folder, which holds its save.json and replays
    Saver saver;

    // These are as they were at the last records_refresh.
    Arena list_arena;
    SaveList saves;
    History history;
    int32_t reached; // the rank of the furthest place that the player has reached

    // These describe the run that is being played.
    PlayPeriod period;
    bool autosave_failed;  // the last autosave failed, and the player has been told
    int32_t autosave_step; // the game's step when it was last autosaved or loaded, or NONE
    bool is_remembered;    // nothing has been played since the run was added to the history
    int32_t place;         // the place that the run then took among the best, or NONE
} Records;

// Opens the folder of the content's pack, unless that folder is open already. The content must outlive its use here.
void records_use_content(Records *records, const Content *content, Diagnostics *diagnostics);

// Waits until everything is written, and frees the records.
void records_close(Records *records);

// Reads the lists again. Returns false if the player had to be told of a problem.
bool records_refresh(Records *records);

// Starts a period of play. If `period.run` is empty, the period starts a new run too.
void records_begin_period(Records *records, PlayPeriod period);

// Call this when a start, a load or a retry has replaced the game. The new game needs no saving until it has stepped.
void records_note_start(Records *records, const Game *game);

// Returns a job for saver_add that writes to the pack's folder. It has a snapshot of `game`, which may be NULL.
SaveJob *records_new_job(const Records *records, const Game *game);

void records_store(Records *records, const Game *game, const char *slot);
void records_delete(Records *records, const SavedGame *save);

// Returns a new game, or NULL. If `period` is not NULL, it is set to go on from the save.
Game *records_load(Records *records, const char *slot, PlayPeriod *period);

// Writes the game to its autosave, unless that has been done at this step.
void records_autosave(Records *records, const Game *game);

// Remembers the game's place as the furthest reached, if it is.
void records_note_progress(Records *records, const Game *game);

// Adds the run's score and replay to the history, unless they are there already.
void records_remember_run(Records *records, const Run *run);
