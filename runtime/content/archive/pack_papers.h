// Finds the files of a pack that are for people, and that go along when the pack is copied.
#pragma once

#include "content/pack.h"

typedef enum { PAPERS_LEGAL, PAPERS_ALL } Papers;

// Returns a pack's licences and credits, wherever they lie among its files. PAPERS_ALL adds its readme and its list of
// changes.
PackFiles pack_papers(Arena *arena, const Pack *pack, Papers wanted);
