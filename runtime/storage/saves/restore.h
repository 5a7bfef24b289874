// Turns a save into a game, and repairs the game if the content has been updated since the save was written.
//
// Objects that have moved are followed. Whatever is gone is dropped, with a warning. A save is refused only if its
// current wave, scene or dungeon is gone.
#pragma once

#include "content/loader.h"
#include "game/game.h"

typedef struct {
    Game *game;    // NULL if the save was refused, which has then been reported
    bool is_whole; // nothing had to be dropped
} Restored;

// Restores a save with the loader's content. `origin` is the save's place in its file.
Restored save_restore(Loader *loader, json_t *save, const Origin *origin);
