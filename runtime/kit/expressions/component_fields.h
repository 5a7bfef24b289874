// Lets expressions read the fields of any component, as in "motion.gravity", and lets rules change its settings.
#pragma once

#include "content/loader.h"
#include "kit/rules/language.h"

// Returns the property for a component's name followed by the keys that lead to a number or a flag, or NULL.
const Property *component_field_property(Loader *loader, const char *const *path, int32_t count);

// Says why such a path has no property. Returns NULL if its first part is not a component.
const char *component_field_explain(Loader *loader, const char *const *path, int32_t count);

// Offers the name of every component as a correction for a misspelled word.
void component_names_offer(const Schema *schema, Suggestion *suggestion);
