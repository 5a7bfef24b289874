// What --play adds to loading: a trial of every wave and dungeon, and the problems that those show.
#pragma once

#include "check/descents.h"
#include "check/trial.h"

typedef struct {
    int32_t wave;              // the only one to play, or NONE for all
    int32_t threads;           // the result is the same for any number
    const char *replay_folder; // or NULL
    FILE *progress;            // or NULL
} PlayRequest;

typedef struct {
    Arena arena;
    Trial *trials; // in playing order
    int32_t count;
    Descent *descents;
    int32_t descent_count;
} Played;

// Each wave starts with the life that the bonus ships before it allow, so one failure hides nothing after it.
Played play_waves(const Content *content, PlayRequest request, Diagnostics *diagnostics);

// The `played` list of the validator's JSON. The caller owns it.
json_t *played_to_json(const Played *played, const Content *content);

// A line for each wave and dungeon.
void played_print(const Played *played, const Content *content, FILE *stream);

// The first trial after `first` whose wave is of another level, or else the count.
int32_t played_level_end(const Played *played, const Content *content, int32_t first);

// "cleared", "died", "out of time" or "cannot end".
const char *trial_outcome(const Trial *trial);

void played_free(Played *played);
