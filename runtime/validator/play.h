// Runs the trials of every mode on threads, and prints their results.
#pragma once

#include "validator/trials.h"

typedef struct {
    const Mode *mode;          // the only mode to play, or NULL for all
    int32_t place;             // the only place of that mode to play, or NONE for all
    int32_t threads;           // the result is the same for any number
    const char *replay_folder; // or NULL
    FILE *progress;            // or NULL
} PlayRequest;

typedef struct {
    Arena arena;
    const Content *content;
    Trials *modes; // those that have a TrialType
    int32_t mode_count;
    int32_t trial_count; // in all modes
} Played;

// Returns a result without trials. The content may have errors.
Played played_open(const Content *content);
void played_close(Played *played);

// Plays the trials, and adds the problems that they show. The content must have no errors.
void played_run(Played *played, PlayRequest request, Diagnostics *diagnostics);

// Returns the list `played` of the JSON output. The caller owns the list.
json_t *played_to_json(Played *played);

// Prints a table for each mode that has been played, and an empty line after each.
void played_print(Played *played, FILE *stream);
