// Pieces of an HTML page, written so that nothing from content can be taken for markup.
#pragma once

#include "check/trial.h"
#include "content/assets/pixels.h"

// `text` with its special characters escaped, for an element or a quoted attribute.
const char *html_text(Arena *arena, const char *text);

// The level's title or else its id, escaped. It is empty for the level of a pack that has none.
const char *html_level_name(Arena *arena, const LevelDef *level);

// The class that colours a trial's outcome.
const char *html_outcome_class(const Trial *trial);

// Writes a bitmap as a data: URL.
void html_write_png_url(FILE *page, Bitmap bitmap);
