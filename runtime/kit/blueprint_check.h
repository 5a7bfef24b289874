// Checks and completes a blueprint together with its children, which no single component can do.
//
// Call these functions while content loads. `is_whole` says that the blueprint's objects will never have a parent.
#pragma once

#include "world/blueprint.h"

// Reports components that cannot work together, and rules that name a state or clip that their object lacks.
void blueprint_check(Loader *loader, const Blueprint *blueprint, bool is_whole);

// Checks a scene's object or a prefab, and adds the bodies and components that its settings imply. If nothing in the
// tree would be drawn, the object also gets a plain shape. `blueprint` may be NULL.
void blueprint_complete(Loader *loader, const Blueprint *blueprint, bool is_whole);

// Adds only what a solid body implies. Ships use this in place of blueprint_complete.
void blueprint_add_solidity(Loader *loader, Blueprint *blueprint);

// This table has no entries. Reading it completes every prefab and every tile's object.
extern const TableType prefab_check_table;
