// Declares functions that write small sprite sheets. JSON here has single quotes.
#pragma once

#include "support/packs.h"

// Returns what Aseprite exports for a row of 8x8 frames in `hero.png`. `durations` has each frame's milliseconds, such
// as "100 50". `meta` is further keys of its `meta`.
const char *sheets_aseprite(const char *durations, const char *meta);

// Writes a pack with a scene and images/hero.png (64x32). `tables` are further top-level keys, each followed by a
// comma, and `objects` are the items of the scene's list.
TestPack sheets_pack(const char *tables, const char *objects);
