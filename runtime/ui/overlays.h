// What is shown over the field: banners, the bosses' life, and the sign of a rewind.
#pragma once

#include "ui/ui.h"

// These announce a wave during the calm before it, and a scene as it begins.
void overlays_draw_wave_banner(const Ui *ui, const World *world);
void overlays_draw_scene_banner(const Ui *ui, const World *world);

void overlays_draw_boss_bars(const Ui *ui, const World *world);

// Tints the field, and shows the share of the ten seconds that is left.
void overlays_draw_rewind(const Ui *ui, float share_left);

// A floor's name as it begins, and what an item does.
void overlays_draw_dungeon_banners(const Ui *ui, const World *world);
