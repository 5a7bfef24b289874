// The name and icon under which a game is shipped.
//
// A pack has its own. Mods of the built-in pack are a game apart from it, so what they leave unsaid comes from the
// last of them, and not from beneath. A game without an icon gets the first letter of its title.
#pragma once

#include "cli/content_options.h"
#include "content/assets/png.h"
#include "content/content.h"

enum { IDENTITY_ICON_SIDE = 256 };

typedef struct {
    const char *id, *title;
    bool hides_logo; // as it spells another game's title
    bool has_made_icon;
    Png icon;
} Identity;

// Gives NULL, or else what went wrong.
const char *identity_find(Arena *arena, const ContentOptions *options, const Content *content, Diagnostics *diagnostics,
                          Identity *identity);
