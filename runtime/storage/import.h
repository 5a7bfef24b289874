// Taking in a file from another copy of the game: a browser's download, or a desktop's save.json.
#pragma once

#include "storage/saves.h"

// A game whose slot is taken goes to the first free one of this prefix and a number.
#define IMPORT_SLOT_PREFIX "opened-"

typedef struct {
    bool is_replay; // which is the caller's to open
    int32_t added;  // saved games that were not here yet
} Import;

// Adds the pack's saved games and furthest wave in the file at `path` to the store in `folder`. It replaces no game.
// Problems are added to `diagnostics`.
Import import_file(const char *folder, const char *path, const Content *content, Diagnostics *diagnostics);
