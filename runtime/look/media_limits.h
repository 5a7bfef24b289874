// Refuses content whose pictures or sound effects need too much memory. It goes by the files' headers, and decodes
// nothing.
#pragma once

#include "content/content.h"

// The pictures count at their logical sizes, and the sound effects as decoded.
enum { MEDIA_MOST_PICTURES_MIB = 1000, MEDIA_MOST_EFFECTS_MIB = 1000 };

// This table has no entries. It is read after every table that can name a sprite or a sound. Reading it gives the
// sprites' frames their cuts, and checks the limits.
extern const TableType media_check_table;
