// Makes up BulletML files that use every element, in every place where it may stand.
#pragma once

#include "base/types.h"

// The same seed gives the same text. The text has no $rand.
const char *random_bulletml(uint64_t seed);
