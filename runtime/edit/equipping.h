// Adds a component to an object, together with what it requires.
#pragma once

#include "edit/address.h"
#include "edit/drafts.h"
#include "world/blueprint.h"

// The blueprint that an entry, an object or a child was read as, or NULL.
const Blueprint *equipping_blueprint(const Address *object);

// Whether it is one that content may name, and that the object lacks.
bool equipping_offers(const Address *object, const ComponentType *type);

// What would come with it, such as "motion and a body"; "" if nothing.
const char *equipping_describe(const Address *object, const ComponentType *type);

// Gives false as write_value does.
bool equipping_add(Drafts *drafts, const Address *object, const ComponentType *type);
