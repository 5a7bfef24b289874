// The `prefabs` table: blueprints with names, for scenes and rules to make objects from.
#pragma once

#include "world/blueprint.h"

extern const TableType prefab_table;

// A Blueprint that may start from a prefab, with its own keys laid over the prefab's as a mod's are. A prefab's id
// alone stands for that prefab.
extern const Shape placed_shape;

static inline const Blueprint *prefab_get(const Content *content, int32_t prefab)
{
    return content_entry(content, &prefab_table, prefab);
}
