// The field reference: a Markdown page of every table, shape, component, action and condition.
#pragma once

#include "content/content.h"

void reference_print(const Schema *schema, FILE *stream);
