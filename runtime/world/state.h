// Writes a world's state as JSON for saves, reads it back, and hashes it.
// Both forms refer to content by name and not by index. Call these functions only between steps.
#pragma once

#include "content/loader.h"
#include "world/world.h"

// The version of the JSON's shape, which is stored under the key "version". Raise it when state that was stored before
// would no longer read or hash the same, and add a step to storage/migration.c.
enum { STATE_VERSION = 2 };

// Returns a JSON object with a key for each pool that is not empty. The caller owns the result.
json_t *state_write(const World *world);

// Returns the mod that each entry named in the state came from, for Loader.from_mods. The caller owns the result.
json_t *state_write_mods(const World *world);

// Fills a new, empty world from the JSON of state_write, and checks the values as content is checked. If this returns
// false, the world must not be used.
bool state_read(Loader *loader, Node *node, World *world);

// Returns a hash of everything that can affect later steps, and of nothing else.
uint64_t state_hash(const World *world);
