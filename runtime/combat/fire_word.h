// The `fire` action: any object can fire any weapon from a rule.
#pragma once

#include "content/content.h"

void fire_word_declare(Schema *schema);
