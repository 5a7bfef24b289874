// The report's chart of difficulty, as inline SVG.
#pragma once

#include "check/play.h"

// A bar for each wave, under the curve of their running average.
void curve_write(FILE *page, const Content *content, const Played *played, Arena *arena);
