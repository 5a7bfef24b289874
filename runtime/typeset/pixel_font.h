// Recognises a pixel font by its outlines.
#pragma once

#include <freetype/freetype.h>

// Returns the size at which one dot of the font is one pixel, or 0 if its letters are not made of square dots.
float pixel_font_size(FT_Face face);
