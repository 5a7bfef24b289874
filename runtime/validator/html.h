// Writes pieces of an HTML page, so that nothing from content can be taken for markup.
#pragma once

#include "content/assets/pixels.h"

#include <stdio.h>

// Returns `text` with its special characters escaped, for an element or a quoted attribute.
const char *html_text(Arena *arena, const char *text);

// Writes one of the totals at the top of the page. `colour` is "good", "warn", "bad" or "". Nothing is escaped.
void html_write_tile(FILE *page, const char *figure, const char *colour, const char *caption);

// Writes one entry of a picture's legend. `sample` is SVG for a box of 18 by 12 pixels. Nothing is escaped.
void html_write_key(FILE *page, const char *sample, const char *meaning);

// Writes a bitmap as a data: URL.
void html_write_png_url(FILE *page, Bitmap bitmap);
