// Gives each pack a folder of its own for its save.json and replays, so that one pack's data costs the others nothing.
//
// In version 1 of the store, all packs shared one save.json at the top of the save folder. A pack's part of that file
// is copied to its own folder when the pack is next opened. The shared file is never changed, since older games may
// still use it, and whatever they add to it is copied in turn.
#pragma once

#include "content/diagnostics.h"

// Returns the folder of the pack with this `game.id`. If the pack's part of the shared file cannot be copied, as on a
// read-only disk, it returns the save folder itself, so that those games can still be read.
const char *pack_folder_open(const char *save_folder, const char *pack, Arena *arena, Diagnostics *diagnostics);
