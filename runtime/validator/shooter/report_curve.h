// Draws the report's chart of difficulty, as inline SVG.
#pragma once

#include "validator/shooter/wave_trial.h"

// Writes a bar for each wave, under the curve of their running average. There must be at least one trial.
void curve_write(FILE *page, const Trials *trials, Arena *arena);

// Returns the level's title or else its id, escaped for HTML. It is empty in a pack that has no levels.
const char *curve_level_name(Arena *arena, const LevelDef *level);

// Returns the CSS class that colours a trial's outcome.
const char *curve_outcome_class(const WaveTrial *trial);
