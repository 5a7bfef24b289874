// Declares functions that play runs of the varied pack, and handle their replays as files.
#pragma once

#include "storage/replays/replay_file.h"
#include "storage/replays/run.h"
#include "support/play.h"

const Content *recording_content(void);

// Begins a run at the first wave. It is not practice, and its hero lasts for minutes.
void recording_begin(Run *run, uint64_t seed);

// Plays with the input of play_random_input.
void recording_play(Run *run, uint64_t seed, int32_t steps);

// Writes the run's replay to a new file, and returns its path.
const char *recording_write(Run *run);

// Returns the path of a copy of a replay that has the JSON `value` at a place such as "segments/0/hashes/2". A `value`
// of NULL removes that place.
const char *recording_edit(const char *path, const char *place, const char *value);

// Holds a replay that is opened as the viewer opens it. The test fails if the file cannot be opened.
typedef struct {
    Replay replay;
    Content *content;
    Playback playback;
} Viewing;

void viewing_open(Viewing *viewing, const char *path);
void viewing_close(Viewing *viewing);

// Fails unless the run's replay, read from a file, plays to the state that the run is in. Ends the run.
void recording_assert_replays(Run *run);

// Returns a copy of a game, made by saving and loading it.
Game *recording_reload(const Game *game, const Content *content);
