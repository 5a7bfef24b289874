// Tells a whole game's pack from a mod, where the command line does not say which it is.
#pragma once

#include "cli/content_options.h"
#include "content/content.h"

// Returns whether the folder or zip at `path` is a game of its own, rather than a mod for the pack that the options
// name. It is one if it can be played alone and gives itself an id or a title. Without a manifest, it is also one if it
// has fewer errors alone than as a mod.
bool whole_game_is_at(const char *path, const ContentOptions *options, const Schema *schema);
