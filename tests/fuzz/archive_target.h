// Declares the fuzz target for zips.
#pragma once

#include "base/types.h"

// Opens the input as a mod's zip. An input that is a JSON list describes a zip instead, which is then made with right
// checksums, so that a change to a name or a file gets past them. Returns whether the zip is a pack.
bool archive_target_run(const char *text, size_t size);
