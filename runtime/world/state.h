// A world's state by names rather than indices: as JSON for saves, and as a hash. Use these between steps.
#pragma once

#include "content/loader.h"
#include "world/world.h"

// The version of the JSON's shape, which is stored under the key "version". Raise it when state that was stored before
// would no longer read or hash the same, and add a step to storage/migration.c.
enum { STATE_VERSION = 2 };

// An object with a key for each pool that has anything in it. The caller owns it.
json_t *state_write(const World *world);

// The mod that each entry named in the state came from, for Loader.from_mods. The caller owns it.
json_t *state_write_mods(const World *world);

// Fills a new, empty world from what state_write made, checking it as content is checked. After false the world must
// not be used.
bool state_read(Loader *loader, Node *node, World *world);

// Covers everything that can affect later steps, and nothing else.
uint64_t state_hash(const World *world);
