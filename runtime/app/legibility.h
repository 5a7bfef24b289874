// Keeps the menus readable whatever a mod does to their colours, fonts, words and layout, so that the player can always
// find the Mods menu and switch that mod off.
#pragma once

#include "ui/ui.h"

// These colours also serve where there is no content.
extern const GameColors legibility_plain_colors;

// Returns `colors` if a menu can be read in them, or else the plain colours.
GameColors legibility_colors(GameColors colors);

// Returns an entry of the `strings` table. If the entry is blank, it returns `key`, as for an entry that is missing.
const char *legibility_string(const Ui *ui, const char *key);

// Works like legibility_string, for a word on the way to switching a mod off. It also returns `key` if most of the
// word's letters are in no font.
const char *legibility_vital_string(const Ui *ui, const char *key);

// Returns the font of `ui` if a menu can be read in it, or else the plain font.
const Font *legibility_font(const Ui *ui);

// Returns whether menus can be drawn in the coordinates of a HUD's view.
bool legibility_allows_view(View view);
