// Reads a pack's lists from the store in a folder, as the window's menus do.
#pragma once

#include "storage/ranking.h"
#include "storage/saves/slots.h"

SaveList saves_list(const char *folder, const Content *content, Arena *arena, Diagnostics *diagnostics);
History history_read(const char *folder, const Content *content, Arena *arena, Diagnostics *diagnostics);

// Loads a slot from the file `store` in a sample's folder, and plays 300 steps with fire held. Then it compares the
// simulator's final state with the sample's file `after`, which the first release printed. The hash is left out, as it
// follows the shape of the state.
void stored_assert_goes_on(const char *sample, const char *store, const char *slot, const char *after);
