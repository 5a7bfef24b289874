// Implements `starcrypt-mod convert`.
#pragma once

#include "content/diagnostics.h"

// Prints a content file with one pattern, which plays as the BulletML file at `path` does and is named after it.
// Returns false after reporting why the file cannot be converted.
bool conversion_print(Arena *arena, const char *path, FILE *stream, Diagnostics *diagnostics);
