// Pieces of an HTML page, written so that nothing from content can be taken for markup.
#pragma once

#include "content/pixels.h"

// `text` with its special characters escaped, for an element or a quoted attribute.
const char *html_text(Arena *arena, const char *text);

// Writes a bitmap as a data: URL.
void html_write_png_url(FILE *page, Bitmap bitmap);
