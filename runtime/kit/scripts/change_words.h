// Declares the words that change a number: `set`, `add` and `tween`.
#pragma once

#include "kit/scripts/routine.h"

void change_words_declare(Schema *schema, const ChoiceFamily *family);
