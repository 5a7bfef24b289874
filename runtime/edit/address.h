// Names a place in the merged content where a value is or could be, and tells which file has set the value.
#pragma once

#include "world/blueprint.h"

typedef struct Address {
    Arena *arena; // holds this address, and those that are made from it
    const Content *content;
    const TableType *table;
    const struct Address *entry;  // the entry that this address is in, or the address itself
    const struct Address *parent; // NULL for an entry
    const char *key;              // the id for an entry, and NULL for an item of a list
    int32_t index;                // of an entry in its table, of an item in its list, or of a field in its struct
    Field field;
    const Node *node; // NULL if the value is not set; an object's node is merged with its prefab
} Address;

const Address *address_entry(Arena *arena, const Content *content, const TableType *table, int32_t index);

// Returns the address of a struct's field, a component, or a map's entry.
const Address *address_member(const Address *parent, const char *key);
const Address *address_item(const Address *list, int32_t index);

// Returns the blueprint that an entry, an object or a child was read as, or NULL.
const Blueprint *address_blueprint(const Address *object);

// Returns how many items a list has.
int32_t address_count(const Address *list);

// Returns a path such as "waves.2.enemies[0].position".
const char *address_path(const Address *address);

// Fills `value` as the field's kind says, with defaults for what is not set.
void address_read(const Address *address, void *value);

// Returns the value as it is written, on one line. The value must be set.
const char *address_text(const Address *address);

// Does the same for a list's item, without what the item takes from a prefab.
const char *address_item_text(const Address *list, int32_t index);

// Returns whether edits may go into a file. The file must be the last mod's, or the pack's if there is no mod.
bool address_may_write(const Content *content, const Source *source);

// Returns whether the value is written in such a file, and in its own entry. Any other value is inherited.
bool address_is_own(const Address *address);
