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

// Labels for lists of these, by which a save outlasts edits of the list. A child goes by its name or else its prefab,
// and a scene's object by its name or else by what and where it is, as in "coin@80,380".
const char *placed_label_child(Arena *arena, const Node *item, int32_t attempt);
const char *placed_label_object(Arena *arena, const Node *item, int32_t attempt);
