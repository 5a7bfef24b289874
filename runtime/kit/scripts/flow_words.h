// Declares the words that decide what a script does next: `if`, `wait`, `repeat` and their like. Every dialect has
// them.
#pragma once

#include "kit/scripts/routine.h"

// Adds the words to a family, which is action_family or has it as its `base`.
void flow_words_declare(Schema *schema, const ChoiceFamily *family);
