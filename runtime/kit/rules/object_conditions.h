// Declares the conditions about any object, and not about one component.
#pragma once

#include "kit/rules/language.h"

void object_conditions_declare(Schema *schema);
