// Presents merged content as a tree in which each value is paired with its field. The tree includes unset fields.
#pragma once

#include "content/loader.h"

typedef struct Setting {
    const struct Setting *parent; // NULL for the content as a whole
    const char *key;              // NULL for an item of a list
    int32_t index;                // of such an item
    Field field;
    const Node *node;   // NULL if no file sets it
    const Table *table; // if it is a table with ids
} Setting;

typedef struct {
    Setting *items;
    int32_t count;
} SettingList;

// Returns whether the setting has a value. A null counts as no value.
static inline bool setting_is_set(const Setting *setting)
{
    return setting->node && setting->node->kind != NODE_NULL;
}

// Returns a setting's fields in the order of their table, its entries by id, or its items. They point to `setting`.
SettingList setting_members(Loader *loader, const Setting *setting);

// Returns the items of a list. A single item may be written without brackets. Any other setting has no items.
SettingList setting_items(Loader *loader, const Setting *setting);

// Lays a placed object over the prefab that it starts from. Anything else is left as it is.
void setting_take_prefab(Loader *loader, Setting *setting);

// Returns a path such as "enemies.raider.weapons[0]".
const char *setting_path(Arena *arena, const Setting *setting);
