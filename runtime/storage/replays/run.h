// A game as it is being played: recorded from its start, through any loads, and able to go back ten seconds.
#pragma once

#include "storage/replays/playback.h"
#include "storage/replays/rewind.h"

// A zeroed Run has no game.
typedef struct {
    Game *game;
    Replay replay;
    Rewind rewind;
} Run;

// Each of these takes over the game that it is given. `options` are what that was made with.
void run_begin(Run *run, Game *game, GameOptions options);
void run_switch_game(Run *run, Game *game);

// Begins with a loaded game, whose replay goes on from that of the run's earlier sittings. It takes over both.
void run_resume(Run *run, Game *game, Replay *earlier);

// The same as run_switch_game for a game of other content. If any table differs, the game is marked as practice.
void run_change_content(Run *run, Game *game);

// Goes on from where a playback stands, with the replay so far as the start of its own. It takes over `replay`, closes
// the playback, and marks the game as practice.
void run_take_over(Run *run, Replay *replay, Playback *playback);

// Does nothing once the game has ended.
void run_step(Run *run, const InputState *input);

// Records a step that the caller has played itself.
void run_note_step(Run *run);

// How many steps it can go back now.
int32_t run_rewindable(const Run *run);

// Goes back by up to that many, and marks the game as practice. Gives how many it did.
int32_t run_rewind(Run *run, int32_t steps);

void run_end(Run *run);
