// Converts between a field's JSON and what a person types for it, which needs no quotes or brackets.
#pragma once

#include "edit/address.h"

// Returns whether the value is typed as a whole, rather than one member or item at a time.
bool typing_takes_whole(const Address *address);

// Returns the field whose words or names can be typed here. For a list such as `weapons`, it is the items' first field.
const Field *typing_named_field(const Address *address);

// Returns the value as a text box shows it. The value must be set.
const char *typing_show(const Address *address);

// Returns JSON for what has been typed. Input that does not suit the field becomes a text, and the loader reports it.
const char *typing_read(const Address *address, const char *typed);
