// Writes the zip in which a mod or a pack is shared.
#pragma once

#include "cli/content_options.h"
#include "content/content.h"

// Checks the mod or pack at `path`, and writes its zip to `output`, or to NAME.zip if that is NULL. A mod is checked
// over the pack and the mods of the options. This prints what it has written and left out. Returns NULL, or else the
// problem, and then any file at `output` is as it was.
const char *zipping_write(Arena *arena, const ContentOptions *options, const Schema *schema, const char *path,
                          const char *output, Diagnostics *diagnostics);
