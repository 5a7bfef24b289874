// What is shown over the field: banners, the bosses' life, and the sign of a rewind. Banners and the sign move
// clear of `ui->taken`, and add themselves to it.
#pragma once

#include "ui/ui.h"

// These announce a wave during the calm before it, and a scene as it begins.
void overlays_draw_wave_banner(Ui *ui, const World *world);
void overlays_draw_scene_banner(Ui *ui, const World *world);

// Sets `ui->boss_bars`, and takes that space. The bars move clear of the HUD and the replay bar, but not of a menu.
void overlays_place_boss_bars(Ui *ui, const World *world, bool is_under_menu);
void overlays_draw_boss_bars(const Ui *ui, const World *world);

// Tints the field, and shows the share of the ten seconds that is left.
void overlays_draw_rewind(Ui *ui, float share_left);

// A floor's name as it begins, and what an item does.
void overlays_draw_dungeon_banners(Ui *ui, const World *world);
