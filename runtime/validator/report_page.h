// Writes the validator's report, which is one HTML page that needs no other file.
#pragma once

#include "validator/play.h"

// Shows the diagnostics and the results of the trials. `played` has no trials if the content has errors. Returns false
// after a failure, with the cause in errno.
bool report_page_write(const char *path, Played *played, const Diagnostics *diagnostics);
