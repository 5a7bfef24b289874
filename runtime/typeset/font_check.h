// Checks that a player can read every text of some content.
#pragma once

#include "typeset/font_set.h"

// Loads the content's fonts into `set`, and reports with `severity` each file that cannot be used. Then it warns of
// font files that nothing names, and of the letters that no font has.
void font_check(FontSet *set, const Content *content, Severity severity, Diagnostics *diagnostics);
