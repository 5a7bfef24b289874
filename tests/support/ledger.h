// Keeps track of where a player has left each run, so that a test of random play can check that none is ever lost.
//
// The ledger knows a run by its score alone: each is given a multiple of LEDGER_TAG, and gains a few points as it goes.
#pragma once

#include "session/records.h"

enum { LEDGER_TAG = 1000000, LEDGER_MOST_RUNS = 500 };

// Start with a zeroed Ledger that has a story.
typedef struct {
    const char *story; // the actions so far, for a failure's message
    bool has_mod;      // the program is running with a mod
    bool is_real;      // the game that was last started is a real run

    // For each real run, this holds the score at which the player last left it. It is 0 if the run has ended, or if a
    // save of the run was deleted.
    int64_t left_at[LEDGER_MOST_RUNS];
    int32_t run_count;

    int32_t checks;          // how often a run has been looked for
    int32_t replaced_checks; // how often it was found only among the replaced saves
} Ledger;

void ledger_tell(Ledger *ledger, const char *action);

// Gives a game a score that says which run it is, unless it has one. Call it before the game plays on.
void ledger_tag(Ledger *ledger, World *world);

// Notes that the player has paused a game, so that it must not be lost from now on.
void ledger_note_pause(Ledger *ledger, const World *world);

// Notes that the run with this score need no longer be kept.
void ledger_release(Ledger *ledger, int64_t score);

// Fails if a run is lost, if Continue passes over a real run, or if a modded score is among the honest ones.
void ledger_check(Ledger *ledger, const Records *records);
