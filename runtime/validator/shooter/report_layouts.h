// Draws the report's pictures of where ships stand, as inline SVG.
#pragma once

#include "validator/shooter/wave_trial.h"

// Defines the picture of each ship once, for the layouts to refer to.
void layouts_define_ships(FILE *page, const Trials *trials, Arena *arena);

// Writes a picture of the enemies' area for a wave's first ships, and one for each group of reinforcements.
void layouts_write(FILE *page, const Content *content, const WaveDef *wave, Arena *arena);
