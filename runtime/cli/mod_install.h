// Adds a mod from anywhere on the disk to the player's mods.
#pragma once

#include "cli/mod_library.h"

// Puts the mod at `path` into the library's folder, as a zip under a name that no file has yet. It adds nothing if the
// library has that mod already, or a zip of the same bytes. The library must have a folder. Returns the mod's index, or
// NONE after adding to `diagnostics`.
int32_t mod_install(ModLibrary *library, const char *path, Diagnostics *diagnostics);
