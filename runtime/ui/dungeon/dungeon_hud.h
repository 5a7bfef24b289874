// Draws the parts of a dungeon's HUD that are more than a text or a picture.
#pragma once

#include "ui/ui.h"

// Draws the rooms that the hero knows of. A small map is centred on the hero's room. A whole map fits all of them into
// the box.
void dungeon_hud_draw_map(const Ui *ui, const World *world, Rect box, bool is_whole);

// Draws the weapon in hand with its name, and the spare weapon.
void dungeon_hud_draw_weapons(const Ui *ui, const World *world, Rect box);

// Draws the items that the hero has found.
void dungeon_hud_draw_inventory(const Ui *ui, const World *world, Rect box);

// Says what the item that was just found does, or else the one that the hero stands by.
void dungeon_hud_draw_label(Ui *ui, const World *world);
