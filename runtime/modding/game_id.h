// Makes the id of a new game, such as "my-game.5d1c07e2a4b6": its name, and an ending that no other game has.
#pragma once

#include "base/arena.h"

// `folder` is the game's real path. Each call returns another id.
const char *game_id_create(Arena *arena, const char *folder);

// Returns an id without that ending, if it has one. Packages are named after the result.
const char *game_id_name(Arena *arena, const char *id);
