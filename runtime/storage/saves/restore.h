// Turns a save into a game, and mends it if the content has been updated since it was written.
//
// Objects that have moved are followed. What is gone is dropped, with a warning. A save is refused only if the wave,
// scene or dungeon that it stands in is gone.
#pragma once

#include "content/loader.h"
#include "game/game.h"

typedef struct {
    Game *game;    // NULL if it was refused, which has then been reported
    bool is_whole; // nothing had to be dropped
} Restored;

// `origin` is the save's place in its file.
Restored save_restore(Loader *loader, json_t *save, const Origin *origin);
