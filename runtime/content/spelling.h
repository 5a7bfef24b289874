// Brings a file's keys to their one proper spelling, so that merging only has to compare them.
//
// Aliases and other letter cases become the field's name, a "+" becomes the list's `appends`, and keys that mean
// nothing are dropped: unknown ones with a warning, those that start with "_" or "$" in silence.
#pragma once

#include "content/loader.h"

// Spells an object of the given shape, and everything in it. Values of the wrong type are left for the decoder.
void spell_struct(Loader *loader, Node *node, const Shape *shape);

// Spells the contents of a table as one file gives them. Entries may have `extends`.
void spell_table(Loader *loader, Node *node, const TableType *type);

// The table that a key at the top of a file names, or NULL.
const TableType *spell_table_name(Loader *loader, const Node *member);

// Sorts an object's members, joins each list with its "+", and reports keys that stand twice.
void spell_settle(Loader *loader, Node *object);

// Makes one of an object's members that are objects with the same key, and so on down. Only two different values then
// clash.
void spell_join(Loader *loader, Node *object);
