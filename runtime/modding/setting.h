// Merged content as a tree in which each value is paired with its field, and fields that nothing sets are there too.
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

// Whether it has a value. A null has taken one away.
static inline bool setting_is_set(const Setting *setting)
{
    return setting->node && setting->node->kind != NODE_NULL;
}

// What lies directly within it: fields in the order of their table, entries by id, or items. They point to `setting`.
SettingList setting_members(Loader *loader, const Setting *setting);

// The items of a list, whose only one may be written by itself. Anything else has none.
SettingList setting_items(Loader *loader, const Setting *setting);

// Lays a placed object over the prefab that it starts from. Anything else is left as it is.
void setting_take_prefab(Loader *loader, Setting *setting);

// Such as "enemies.raider.weapons[0]".
const char *setting_path(Arena *arena, const Setting *setting);
