// The report's pictures, as inline SVG.
#pragma once

#include "check/play.h"

// A bar for each wave, under the curve of their running average.
void pictures_write_curve(FILE *page, const Content *content, const Played *played, Arena *arena);

// Defines the picture of each ship once, for the layouts to refer to.
void pictures_write_ships(FILE *page, const Content *content, const Played *played);

void pictures_write_layout(FILE *page, const Content *content, const WaveDef *wave, Arena *arena);
