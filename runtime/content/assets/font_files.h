// Adds the fonts of a pack to the content that is loading, and finds them by name.
#pragma once

#include "content/pack.h"

// A file replaces the file of the same name from an earlier pack.
void font_files_add(Loader *loader, const Pack *pack);

// Returns whether a name is meant as that of a font file, even of a kind that is not read.
bool font_files_is_file_name(const char *name);

// Returns the index among the assets' fonts of the file that a node's value or key names, or NONE after reporting why.
int32_t font_files_find(Loader *loader, const Node *name, Mark mark);
