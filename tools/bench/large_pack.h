// A pack that is several of laseroid's in one: so many times its waves, ships, weapons, images and sounds.
#pragma once

#include "bench/bench.h"

// The first copy is the pack as it is. Each further one has its own ids and files, and its waves follow the last's.
void large_pack_write(Bench *bench, const char *folder, int32_t copies);
