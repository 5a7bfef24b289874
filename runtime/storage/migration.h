// Brings the state that an earlier release stored, in a save or a replay, to the shape that it has today.
#pragma once

#include "content/content.h"

#include <jansson.h>

// Returns whether stored state has an earlier shape. The hashes that were stored beside it then no longer apply.
bool migration_is_needed(const json_t *state);

// Returns `state` in today's shape. The caller owns the result. Whatever is not as expected is left for state_read to
// report.
json_t *migration_apply(const json_t *state, const Content *content);

// The rest is for the modes' own migration steps. Each function does nothing if the JSON that it is given is NULL.

// Moves a member from one object to another, where it may have a new key.
void migration_move(json_t *from, const char *key, json_t *to, const char *new_key);

// Returns the item of a pool of components that belongs to an object, or NULL.
json_t *migration_component(const json_t *state, const char *pool, const json_t *owner);
