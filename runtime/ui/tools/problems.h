// Draws diagnostics as cards, each with its file, its message and the line at fault. It needs no content.
#pragma once

#include "content/diagnostics.h"
#include "ui/tools/panel.h"

// Shows the errors among `diagnostics` in `area`, as many as fit after the first `skipped`.
void problems_draw(const Ui *ui, const Diagnostics *diagnostics, int32_t skipped, Rect area);

// Shows the first error along the top of the field.
void problems_draw_over_game(const Ui *ui, const Diagnostics *diagnostics);

// Adds all errors and warnings as rows.
void problems_describe(Panel *panel, const Diagnostics *diagnostics);
