// Continues a game with edited content.
#pragma once

#include "game/game.h"

// Returns a new game that is at the same point as `game` and shows the edits: live objects follow their entries,
// whatever the place has gained appears, and whatever is gone is dropped. With unchanged content, the new game equals
// the old one. Returns NULL if the place itself is gone, or if the state no longer fits.
Game *game_reload(const Game *game, const Content *content);
