// Whoever plays in place of a person: an --input file, the --autopilot, or nobody.
#pragma once

#include "autopilot/autopilot.h"
#include "cli/input_script.h"
#include "cli/start_options.h"

// A zeroed Driver is nobody, who presses nothing.
typedef struct {
    bool is_present;
    InputScript script;
    Autopilot *autopilot;
} Driver;

// Gives false after adding to `diagnostics`. Close it either way.
bool driver_open(Driver *driver, const StartOptions *options, const Content *content, uint64_t seed,
                 Diagnostics *diagnostics);
void driver_close(Driver *driver);

// Call for each game that it is to play. The autopilot's score is marked as practice.
void driver_take_seat(const Driver *driver, Game *game);

// The input for the game's next step.
InputState driver_input(Driver *driver, const Game *game);
