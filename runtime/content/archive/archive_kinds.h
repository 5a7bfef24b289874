// Tells zips from other archives, and from what a failed download leaves in their place.
#pragma once

#include "base/arena.h"

// Returns whether a name has the ending of an archive of any kind, such as .zip or .7z.
bool archive_kinds_has_ending(const char *name);

// Returns whether a file has the name or the first bytes of an archive of any kind.
bool archive_kinds_is_archive(const char *path);

// Returns what a file is that cannot be opened as a zip, and what to do about it.
const char *archive_kinds_explain(Arena *arena, const char *path);
