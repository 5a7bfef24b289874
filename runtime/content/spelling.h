// Gives a file's keys their one proper spelling, so that merging only has to compare them.
//
// An alias or another letter case becomes the field's name, and a final "+" becomes the list's `appends`. An unknown
// key is dropped with a warning. A key that starts with "_" or "$" is dropped silently.
#pragma once

#include "content/loader.h"

// Spells an object of the given shape, and everything in it. Values of the wrong type are left for the decoder.
void spell_struct(Loader *loader, Node *node, const Shape *shape);

// Spells the contents of a table as one file gives them. Entries may have `extends`.
void spell_table(Loader *loader, Node *node, const TableType *type);

// Returns the table that a key at the top of a file names, or NULL.
const TableType *spell_table_name(Loader *loader, const Node *member);

// Sorts an object's members, joins each list with its "+" list, and reports keys that occur twice.
void spell_settle(Loader *loader, Node *object);

// Joins the members that are objects and have the same key, at every depth. After that, only two different values for
// one key clash.
void spell_join(Loader *loader, Node *object);
