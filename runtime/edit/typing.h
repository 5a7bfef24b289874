// Between a field's JSON and what a person types for it, which needs no quotes or brackets.
#pragma once

#include "edit/address.h"

// Whether it is typed as a whole, rather than a member or an item at a time.
bool typing_takes_whole(const Address *address);

// The field whose words or names it can be given: its own, or for a list such as `weapons`, its items' first.
const Field *typing_named_field(const Address *address);

// What a value that is set looks like in a text box.
const char *typing_show(const Address *address);

// JSON for what has been typed. What makes no sense for the field becomes a text, which the loader will explain.
const char *typing_read(const Address *address, const char *typed);
