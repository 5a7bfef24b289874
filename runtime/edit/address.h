// A place in the merged content where a value is, or could be: what it holds, and who has set it.
#pragma once

#include "content/content.h"

typedef struct Address {
    Arena *arena; // holds it, and those that are made from it
    const Content *content;
    const TableType *table;
    const struct Address *entry;  // the one that it is in, or itself
    const struct Address *parent; // NULL for an entry
    const char *key;              // an entry's is its id; NULL in a list
    int32_t index;
    Field field;
    const Node *node; // NULL while it is not set. That of an object that starts from a prefab is merged with it
} Address;

const Address *address_entry(Arena *arena, const Content *content, const TableType *table, int32_t index);

// A field of a struct, a component, or an entry of a map.
const Address *address_member(const Address *parent, const char *key);
const Address *address_item(const Address *list, int32_t index);

// How many items a list has.
int32_t address_count(const Address *list);

// Such as "waves.2.enemies[0].position".
const char *address_path(const Address *address);

// Fills `value` as the field's kind says, with defaults for what is not set.
void address_read(const Address *address, void *value);

// Its value as it is written, on one line. It must be set.
const char *address_text(const Address *address);

// The same for an item, without what it takes from a prefab.
const char *address_item_text(const Address *list, int32_t index);

// Whether edits go into this file: it is the last mod's, or with no mod the pack's.
bool address_may_write(const Content *content, const Source *source);

// Whether its value is written in such a file, and in its own entry. Any other value is inherited.
bool address_is_own(const Address *address);
