// The `fonts` table holds the settings of font files, and every value that content gives to a `font` key.
#pragma once

#include "content/content.h"

enum { FONT_MOST_PIXEL_SIZE = 128 };

typedef struct {
    Text id, file, face;
    LIST(Text) languages;
    float pixel_size; // 0 if it is to be found from the font
    Flag smooth;
    int32_t asset; // in the assets' fonts, or NONE

    // The entry "bold tiny.ttf" has no file of its own. It is bold, and its base is the entry "tiny.ttf".
    Flag bold;
    int32_t base; // or NONE
} FontDef;

extern const TableType font_table;
