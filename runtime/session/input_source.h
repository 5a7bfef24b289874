// An InputSource is where a player's input comes from: the devices, an --input file, the autopilot, an input log or a
// replay.
#pragma once

#include "autopilot/autopilot.h"
#include "storage/replays/input_log.h"
#include "storage/replays/playback.h"

// A zeroed InputSource is nobody, who presses nothing.
typedef struct {
    // Sets `*input` for the player in `seat`, for the game's next step. Returns false if the source has run out.
    bool (*read)(void *context, const Game *game, int32_t seat, InputState *input);
    // Frees the context. It is NULL if the source does not own its context.
    void (*close)(void *context);
    void *context;
    Autopilot *autopilot; // the context again if the source is the autopilot, or else NULL
} InputSource;

// A stand-in plays in place of a person.
typedef struct {
    const char *input_file; // the path of an input file, or NULL
    int32_t autopilot;      // a Skill, or NONE
} StandIn;

// Opens the source for a stand-in, which is nobody if neither member is set. `seed` is for the autopilot's own choices.
// Returns false after adding to `diagnostics`. Close the source either way.
//
// An input file never runs out. The autopilot runs out when it has found no way on.
bool input_source_open(InputSource *source, StandIn stand_in, const Content *content, uint64_t seed,
                       Diagnostics *diagnostics);
void input_source_close(InputSource *source);

// This is the part of input_source_open that reads an input file.
bool input_script_open(InputSource *source, const char *path, const Content *content, Diagnostics *diagnostics);

// These two sources borrow what they read. A playback runs out at the end of each segment of its replay.
InputSource input_source_of_log(InputLog *input_log);
InputSource input_source_of_playback(Playback *playback);

// Asks a source for the input of each of the game's players, whose numbers are their seats. `inputs` needs room for
// them all. Call it once a step. Returns false if the source has run out.
bool input_source_read(const InputSource *source, const Game *game, InputState *inputs);
