// Finds the folder in a zip that is the pack or mod, within any folders that are wrapped around it.
#pragma once

#include "content/archive/archive.h"
#include "content/loader.h"

// Returns the path of that folder with a slash at its end, or "" for the top of the zip. Returns NULL after reporting
// that the zip, which diagnostics call `shown`, holds no mod or several.
const char *archive_root_find(Loader *loader, ArchiveMembers members, const char *shown);
