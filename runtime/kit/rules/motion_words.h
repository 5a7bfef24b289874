// Declares the actions and conditions that move and turn objects, and test their motion.
#pragma once

#include "content/content.h"

// Adds the words to a schema.
void motion_words_declare(Schema *schema);
