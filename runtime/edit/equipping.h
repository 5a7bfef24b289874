// Adds a component to an object, together with what it requires.
#pragma once

#include "edit/address.h"
#include "edit/drafts.h"

// Returns whether content may name this component, and the object does not have it yet.
bool equipping_offers(const Address *object, const ComponentType *type);

// Returns what would be added with the component, such as "motion and a body", or "" if nothing would.
const char *equipping_describe(const Address *object, const ComponentType *type);

// Returns false as write_value does.
bool equipping_add(Drafts *drafts, const Address *object, const ComponentType *type);
