// Goes on with a game under edited content.
#pragma once

#include "game/game.h"

// A new game that stands where `game` does, and shows the edits: live objects follow their entries, what the place has
// gained appears, and what is gone is dropped. With unchanged content it is the same game. Gives NULL if the place
// itself is gone, or the state no longer fits.
Game *game_reload(const Game *game, const Content *content);
