// Writes values at addresses, into drafts, changing as little text as it can.
//
// A value that is its entry's own is rewritten where it stands. An inherited one gets an override, in the last mod or
// else in the pack. Lists don't merge, so to change an inherited item is to copy its list.
#pragma once

#include "edit/address.h"
#include "edit/drafts.h"

// Values are JSON. These return false, and change nothing, if the file has changed on disk since it was loaded.
bool write_value(Drafts *drafts, const Address *address, const char *value);
bool write_item(Drafts *drafts, const Address *list, const char *value);

// Removes an item from its list. An entry's own member is deleted, so that what it overrode shows again. An inherited
// member is overridden with null.
bool write_removal(Drafts *drafts, const Address *address);

// These leave alone a number that is the same already.
bool write_number(Drafts *drafts, const Address *address, float value);
bool write_point(Drafts *drafts, const Address *address, Vec2 point);

// These return a number and a point as the editor writes them.
const char *write_number_text(Arena *arena, float value);
const char *write_point_text(Arena *arena, Vec2 point, bool as_pair);

// Returns the folder that edits go into: the last mod's, or else the pack's.
const char *writing_folder(const Content *content);
