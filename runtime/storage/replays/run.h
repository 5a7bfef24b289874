// A run, which is a game as it is being played. It is recorded from its start and through any loads, and can be rewound
// by ten seconds.
#pragma once

#include "storage/replays/playback.h"
#include "storage/replays/rewind.h"

// A zeroed Run has no game.
typedef struct {
    Game *game;
    Replay replay;
    Rewind rewind;
} Run;

// These functions take ownership of `game`. run_begin starts a new run, and `options` must be those that the game was
// created with. run_switch_game destroys the run's game, and continues with the new one.
void run_begin(Run *run, Game *game, GameOptions options);
void run_switch_game(Run *run, Game *game);

// Begins with a loaded game, and continues the replay of the run's earlier play. Takes ownership of `game` and
// `earlier`.
void run_resume(Run *run, Game *game, Replay *earlier);

// Does the same as run_switch_game, for a game with other content. If any table differs, the game is marked as
// practice.
void run_change_content(Run *run, Game *game);

// Continues from the current position of a playback, and keeps the replay up to there as the start of the run's own.
// Takes ownership of `replay`, closes the playback, and marks the game as practice. Up to `history` of the steps
// before that position are played again, so that they can be rewound like any others.
void run_take_over(Run *run, Replay *replay, Playback *playback, int32_t history);

// Plays and records one step. Records nothing once the game has ended.
void run_step(Run *run, const InputState *input);

// Records a step that the caller has played itself.
void run_note_step(Run *run);

// Returns the number of steps that the run can be rewound by now.
int32_t run_rewindable(const Run *run);

// Rewinds by up to `steps`, and marks the game as practice. Returns the number of steps that were undone.
int32_t run_rewind(Run *run, int32_t steps);

// Returns how many steps run_rewind would play again, if it were asked for this many.
int32_t run_rewind_cost(const Run *run, int32_t steps);

void run_end(Run *run);
