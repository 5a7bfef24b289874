// Remembers the furthest place that the player has reached, under the store's key "reached".
//
// This is for the mode whose places are played in one order, as waves are. A rank is a position in that order, from 0.
#pragma once

#include "modes/mode.h"

#include <jansson.h>

#define PROGRESS_KEY "reached"

// Returns the rank of the place that is being played, or NONE if the store keeps no progress for this world's mode.
int32_t progress_rank(const World *world);

// Returns the furthest rank, given a pack's keys in the store. It is 0 for a new player. If the place itself is gone
// from the content, the rank that it had is used.
int32_t progress_among(const json_t *keys, const Content *content);

// Stores a rank, unless that one or a further one is stored already.
void progress_advance(const char *folder, const Content *content, int32_t rank, Diagnostics *diagnostics);
