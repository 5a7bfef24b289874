// Reads a pack's lists from the store in a folder, as the window's menus do.
#pragma once

#include "storage/ranking.h"
#include "storage/saves/slots.h"

SaveList saves_list(const char *folder, const Content *content, Arena *arena, Diagnostics *diagnostics);
History history_read(const char *folder, const Content *content, Arena *arena, Diagnostics *diagnostics);
