// Turns the names in a zip, as any system has written them, into the one form that a pack's files have.
#pragma once

#include "base/arena.h"

// Replaces each name that is not UTF-8 with its reading in an OEM code page. A zip does not say which page its maker's
// Windows had, so this takes the one of 437, 850 and 866 in which the names look most like words.
void archive_names_decode(Arena *arena, const char **names, int32_t count);

// Returns a path with composed accents, forward slashes and no "." steps. The path of a folder keeps its last slash.
// Returns NULL if the path is absolute, has a ".." step, or is not UTF-8.
const char *archive_names_clean(Arena *arena, const char *name);

// Returns the name of the folder that a zip at this path unpacks into. That is the file's name without its ending, and
// without the number that a browser adds to a second download, as in "moths (1).zip".
const char *archive_names_folder(Arena *arena, const char *path);
