// A stray is a file of a pack that no reader takes, because of its format or its place. The author is told about each
// one that seems to be meant for the game, and what to do with it.
#pragma once

#include "content/pack.h"

// Warns about a pack's strays, and remembers them for strays_explain. `pictures` and `sounds` are the names of
// the loading content's assets, with those of this pack among them.
void strays_report(Loader *loader, const Pack *pack, const Names *pictures, const Names *sounds);

typedef struct {
    const char *shown;  // the file, or NULL if there is none
    const char *advice; // why the file is not read, and what to do about it
    bool is_exact;      // the file has the very name and folder that were asked for
} StrayMatch;

// Looks for the file that content means by a name that is not among the assets. `folder` is such as "images".
StrayMatch strays_explain(Loader *loader, const char *folder, const char *name);
