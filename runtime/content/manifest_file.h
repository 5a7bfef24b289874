// Reads a mod's manifest from its folder, and checks its requirements.
#pragma once

#include "content/manifest.h"

// Reads the manifest of the mod in `folder`. Diagnostics call that folder `shown`. A key that is absent or wrong keeps
// its default.
Manifest manifest_read(Loader *loader, const char *folder, const char *shown);

// Reports each requirement of a mod that the mods before it do not meet. Returns true if all requirements are met.
bool manifests_check(Loader *loader, const Manifest *mods, int32_t count);
