// Declares a function that makes a pack with several times the waves, ships, weapons, images and sounds of laseroid's.
#pragma once

#include "bench/bench.h"

// The first copy is the unchanged pack. Each further copy has its own ids and files, and its waves follow those of the
// copy before it.
void large_pack_write(Bench *bench, const char *folder, int32_t copies);
