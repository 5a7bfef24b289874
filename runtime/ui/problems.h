// The page that shows why a game can't start. It needs no content, and like the diagnostics it is in English.
#pragma once

#include "content/diagnostics.h"
#include "ui/ui.h"

// Shows the errors among `diagnostics` in `area`, as many as fit after the first `skipped`.
void problems_draw(const Ui *ui, const Diagnostics *diagnostics, int32_t skipped, Rect area);
