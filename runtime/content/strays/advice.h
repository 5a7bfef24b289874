// Tells an author what to do with a file that the loader does not read.
#pragma once

#include "content/pack_file.h"

// Returns whether a file is a note for people, or something that a program has left behind.
bool stray_is_harmless(const char *name);

// Returns what a file is and what to do, if its first bytes show that it has come in place of the picture or the sound
// that was wanted. Otherwise returns NULL.
const char *stray_explain_placeholder(const unsigned char *start, size_t size);

// Returns why a file is not read and what to do, as a clause that starts in lower case. `name` starts at the pack's
// top.
const char *stray_advice(Arena *arena, const PackFile *stray);
