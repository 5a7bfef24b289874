// Compares each translation with its original once all content has loaded.
#pragma once

#include "content/content.h"

// A table with no entries of its own. It warns of placeholders that differ, of plural forms that are missing or
// useless, and of mistyped keys. It blanks each form that would not work, so that players see the original there.
extern const TableType translation_check_table;
