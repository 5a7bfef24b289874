// Finds the id, name and icon under which a game is shipped.
//
// A pack has its own name and icon. Mods of the built-in pack ship as a separate game, so what they do not set comes
// from the last mod, and not from the pack. A game without an icon gets the first letter of its title.
#pragma once

#include "cli/content_options.h"
#include "content/assets/png.h"
#include "content/content.h"

// Returns an id such as "my-game.5d1c07e2a4b6" for a new game: the name of its folder, and an ending that no other game
// has. `folder` is the game's real path. Each call returns another id.
const char *identity_new_id(Arena *arena, const char *folder);

typedef struct {
    const char *id, *title;
    const char *name; // the id without its ending; packages are named after this
    bool hides_logo;  // the pack's logo would spell another game's title
    bool has_made_icon;
    Png icon;
} Identity;

// Returns NULL, or else what went wrong.
const char *identity_find(Arena *arena, const ContentOptions *options, const Content *content, Diagnostics *diagnostics,
                          Identity *identity);
