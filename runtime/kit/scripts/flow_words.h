// Declares the words that decide what a script does next: `if`, `wait`, `repeat` and their like. Every dialect has
// them.
#pragma once

#include "kit/scripts/routine.h"

// Adds the words to a family, which is action_family or has it as its `base`.
void flow_words_declare(Schema *schema, const ChoiceFamily *family);

// Returns whether an action is a `repeat` with neither a number nor a `while`, so that nothing after it runs.
bool flow_word_never_ends(const Choice *word);
