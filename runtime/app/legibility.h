// Keeps the menus readable whatever a mod does to their colours, words and layout, so that the player can always find
// the Mods menu and switch that mod off.
#pragma once

#include "ui/ui.h"

// These colours also serve where there is no content.
extern const GameColors legibility_plain_colors;

// Returns `colors` if a menu can be read in them, or else the plain colours.
GameColors legibility_colors(GameColors colors);

// Returns an entry of the `strings` table. If the entry is blank, it returns `key`, as for an entry that is missing.
const char *legibility_string(const Ui *ui, const char *key);

// Returns whether menus can be drawn in the coordinates of a HUD's view.
bool legibility_allows_view(View view);
