// Checks and completes a blueprint's whole tree, which no single component can do.
#pragma once

#include "world/blueprint.h"

// For a `finish`: reports components that can't work together. With `is_whole`, nothing will lie above it.
void blueprint_check(Loader *loader, const Blueprint *blueprint, bool is_whole);

// For a scene's object or a prefab: gives each object what its body and components imply, and a plain shape if nothing
// else would show it. Then checks it.
void blueprint_complete(Loader *loader, const Blueprint *blueprint, bool is_whole);

// The part of that which a ship needs too: what follows from a solid body.
void blueprint_add_solidity(Loader *loader, Blueprint *blueprint);

// This table has no entries. Reading it completes every prefab and every tile's object.
extern const TableType prefab_check_table;
