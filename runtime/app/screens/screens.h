// Declares what the screens offer to each other and to the loop.
#pragma once

#include "app/screen.h"

// Starts the pack's one game, or else offers a choice.
void start_screens_play(App *app);

// The id of the item that shows the difficulty.
enum { ITEM_DIFFICULTY = ITEM_OWN };

// These add the item that shows the difficulty to a menu, and answer it.
void start_screens_add_difficulty(App *app, Menu *menu);
void start_screens_cycle_difficulty(App *app, int32_t step);

// Starts a game at a place, where NONE is the mode's first. If that game is under way, it offers to continue instead.
void save_screens_start_or_continue(App *app, int32_t mode, int32_t place);

// Looks in the mods folder again. The page of a mod that has gone is closed.
void mods_screens_rescan(App *app);

// Opens the list of mods over the title menu, with the focus on the mod that has this key.
void mods_screens_show(App *app, const char *key);

// Returns a mod's name and version, cut short if they are long.
const char *mods_screens_title(App *app, const InstalledMod *mod);

// Draws the Session's game and its HUD. `between` is how far the time is from the step before the last to the last.
void play_screen_draw_game(App *app, float between, HudMode mode);
