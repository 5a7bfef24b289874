// Writes the reference: Markdown pages that describe every table, component, action and condition.
#pragma once

#include "content/content.h"

// Prints the page with this name, such as "tables" or "actions". Returns false, and prints nothing, if there is none.
bool reference_print(const Schema *schema, const char *name, FILE *stream);
