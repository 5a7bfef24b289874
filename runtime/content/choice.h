// Reads a value that is one of a family of shapes. See ChoiceFamily.
#pragma once

#include "content/loader.h"

// The member of the family that a value names, or NULL if it names none or several.
const Shape *choice_find(const Schema *schema, const ChoiceFamily *family, const Node *node);

void choice_decode(Loader *loader, const Node *node, const ChoiceFamily *family, Choice *choice);
