// Imports a file from another copy of the game, such as a browser's download or a desktop's save.json.
#pragma once

#include "storage/saves/saves.h"

typedef struct {
    bool is_replay; // the file is a replay, which the caller must open
    int32_t added;  // the number of saved games that were not here yet
} Import;

// Adds the pack's saved games and furthest wave from the file at `path` to the store in `folder`. No game is replaced.
// A game that cannot be loaded is left out, with a warning. Problems are added to `diagnostics`.
Import import_file(const char *folder, const char *path, const Content *content, Diagnostics *diagnostics);

// Puts a save among a pack's keys: under `key` if that is free, and otherwise in a slot "opened-N".
void import_save(json_t *keys, const char *key, json_t *save, Arena *arena);
