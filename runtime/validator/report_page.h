// The validator's report: one HTML page that needs no other file.
#pragma once

#include "validator/play.h"

// Shows the difficulty curve, the diagnostics and each wave's layout. `played` is empty if the content has errors.
// Gives false with the cause in errno.
bool report_page_write(const char *path, const Content *content, const Played *played, const Diagnostics *diagnostics);
