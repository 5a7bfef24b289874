// Decides which shape of a ChoiceFamily a JSON value names.
#pragma once

#include "content/loader.h"

// Returns the member of the family that a value names, or NULL if it names none or several.
const Shape *choice_find(const Schema *schema, const ChoiceFamily *family, const Node *node);

// Returns the same member, and sets `settings` to the object that its shape should read. Returns NULL after reporting a
// problem.
const Shape *choice_read(Loader *loader, const Node *node, const ChoiceFamily *family, const Node **settings);
