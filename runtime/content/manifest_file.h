// Reads a mod's manifest, and checks it against those of the other mods in use.
#pragma once

#include "content/manifest.h"
#include "content/pack.h"

// Reads the manifest of a mod, which then does not point into `pack`. A key that is absent or wrong keeps its default.
Manifest manifest_read(Loader *loader, const Pack *pack);

// Returns whether the mod at `index` is on again later in the list, and warns if so. `packs` has the files of each of
// the mods, and `shown` has what diagnostics call each.
bool manifests_report_copy(Loader *loader, const Manifest *mods, const Pack *packs, const char *const *shown,
                           int32_t count, int32_t index);

// Reports each requirement of the mod at `index` that the mods before it do not meet. Returns true if all are met.
bool manifests_check(Loader *loader, const Manifest *mods, int32_t count, int32_t index);
