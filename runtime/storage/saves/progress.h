// The furthest wave that the player has reached, under the store's key "reached".
#pragma once

#include "modes/shooter/waves.h"

#define PROGRESS_KEY "reached"

// Its place in the playing order, by a pack's keys in the store. That is 0 for a new player, and where the wave was if
// it is gone.
int32_t progress_among(const json_t *keys, const Content *content);

// The same, read from the store in `folder`.
int32_t progress_read(const char *folder, const Content *content, Diagnostics *diagnostics);

// Does nothing if a later wave has been reached.
void progress_advance(const char *folder, const Content *content, const WaveDef *wave, Diagnostics *diagnostics);

// Advances to the wave that has been reached in another store, whose pack's `keys` these are.
void progress_merge(const char *folder, const Content *content, const json_t *keys, Diagnostics *diagnostics);
