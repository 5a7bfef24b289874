// Gathers a pack and its mods into a home of their own (see cli/home.h), from which they play as the built-in game.
#pragma once

#include "cli/content_options.h"
#include "content/content.h"

// `content` is what the options load, and `folder` is missing or empty. Returns NULL, or else what went wrong.
const char *bundle_write(Arena *arena, const ContentOptions *options, const Content *content, const char *folder,
                         Diagnostics *diagnostics);
