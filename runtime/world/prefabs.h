// The `prefabs` table, which holds named blueprints that scenes and rules make objects from.
#pragma once

#include "world/blueprint.h"

// Each use of a prefab counts as this many more values toward the loader's limit, so that nested prefabs cannot fill
// the memory.
enum { PREFAB_VALUES_FOR_A_USE = 50 };

enum { PREFAB_DEEPEST = 32 };

extern const TableType prefab_table;

// Describes a Blueprint that may start from a prefab. Its own keys override the prefab's, in the way that a mod's keys
// do. A prefab's id alone is short for that prefab.
extern const Shape placed_shape;

static inline const Blueprint *prefab_get(const Content *content, int32_t prefab)
{
    return (const Blueprint *)content_entry(content, &prefab_table, prefab);
}

// Creates an object without a parent from a prefab, as blueprint_spawn does. Returns NO_OBJECT if `prefab` is NONE.
static inline ObjectId prefab_spawn(World *world, int32_t prefab, Vec2 position)
{
    return prefab == NONE ? NO_OBJECT : blueprint_spawn(world, prefab_get(world->content, prefab), NO_OBJECT, position);
}

// These functions label the items of a list of such blueprints, so that a save still loads after the list is edited. A
// child's label is its name, or else its prefab. The label of a scene's object is its name, or else its prefab and
// position, as in "coin@80,380".
const char *placed_label_child(Arena *arena, const Node *item, int32_t attempt);
const char *placed_label_object(Arena *arena, const Node *item, int32_t attempt);

// Returns whether `name` may use the entry `prefab` inside `depth` other prefabs, and reports an error if not.
bool prefab_check_nesting(Loader *loader, const Node *name, const Node *prefab, bool is_within_itself, int32_t depth);
