// Work on all the actors or all the shots at once, which most steps do not need.
#pragma once

#include "world/world.h"

// Shortens the waits that an edit of the content has shortened, and ends the emitters whose weapon now has another
// pattern. A game whose content has not changed stays as it is.
void patterns_follow_edits(World *world);

// Now and then drops the shots and barrages that nothing uses, so that a pattern can go on changing its looks. The
// indices of the others change, so call it only when nothing but the pools holds one.
void patterns_sweep_looks(World *world);
