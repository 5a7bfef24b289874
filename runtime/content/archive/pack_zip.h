// Makes the zip of a pack or mod.
#pragma once

#include "base/packing.h"
#include "content/pack.h"

// Returns the files that go into a pack's zip: all that the loader reads, the manifest, the licences and the readme.
PackFiles pack_zip_files(Arena *arena, const Pack *pack);

// Returns a zip of those files, within a folder that has the pack's name. The same files always give the same bytes,
// whatever their times and permissions. After reporting a failure, it returns no data.
Bytes pack_zip(Loader *loader, const Pack *pack);
