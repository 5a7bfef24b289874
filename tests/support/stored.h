// Reads a pack's lists from the store in a folder, as the window's menus do.
#pragma once

#include "storage/ranking.h"
#include "storage/saves/slots.h"

SaveList saves_list(const char *folder, const Content *content, Arena *arena, Diagnostics *diagnostics);
History history_read(const char *folder, const Content *content, Arena *arena, Diagnostics *diagnostics);

// Loads the save in a sample's folder, plays 300 steps with fire held, and compares the simulator's final state with
// the sample's after.json, which the release that wrote the sample printed. The hash is left out, as it follows the
// shape.
void stored_assert_goes_on(const char *sample);
