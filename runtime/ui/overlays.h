// Draws what lies over the field: banners, the bosses' life, the sign of a rewind, and a status card. All but the life
// move clear of `ui->taken`, and add themselves to it.
#pragma once

#include "ui/ui.h"

// How long a banner stays when the game does not wait for it.
enum { BANNER_USUAL_STEPS = 130 };

// Draws a banner that has been up for `age` steps, and has `left` steps to go. It fades in and out.
void overlays_draw_banner(Ui *ui, const World *world, const BannerDef *banner, int32_t age, int32_t left);

// Sets `ui->boss_bars`, and takes that space. The bars move clear of the HUD and the replay bar, but not of a menu.
void overlays_place_boss_bars(Ui *ui, const World *world, bool is_under_menu);
void overlays_draw_boss_bars(const Ui *ui, const World *world);

// Tints the field, and shows the share of the ten seconds that is left.
void overlays_draw_rewind(Ui *ui, float share_left);

// Draws a card that says what the game is waiting for. It has a progress bar unless `share` is NULL.
void overlays_draw_status(Ui *ui, const char *title, const char *text, const float *share);
