// Whole games in the store, under the key "save.SLOT". A loaded game goes on exactly as it would have.
#pragma once

#include "game/game.h"
#include "storage/store.h"

// The slot of the Store and Load buttons, unless --load names another.
#define SAVES_USUAL_SLOT "1"

// `folder` holds save.json. Problems are added to `diagnostics`.

bool saves_write(const char *folder, const char *slot, const Game *game, Diagnostics *diagnostics);

// A new game, or NULL.
Game *saves_read(const char *folder, const char *slot, const Content *content, Diagnostics *diagnostics);

bool saves_exists(const char *folder, const char *slot, const Content *content, Diagnostics *diagnostics);
