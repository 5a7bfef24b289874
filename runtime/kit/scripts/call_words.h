// Declares the words that start other scripts: `call` and `parallel`.
#pragma once

#include "kit/scripts/routine.h"

// Declares the key `waits` for a member of that name.
#define FIELD_WAITS(Type, what) \
    FIELD_FLAG(Type, waits, "waits", .initial = true, \
               .help = "Whether the next action waits until " what ". With false, both go on side by side.")

// Returns an instruction that runs `first` as a script of its own on each object that `who` names, and then goes on to
// `next`. With `waits`, it goes on only when all those scripts have ended.
const Instruction *compiler_fork(Compiler *compiler, const Choice *word, int32_t who, const Instruction *first,
                                 bool waits, const Instruction *next);

// Checks that a script has each parameter that a `with` gives. `with` may be NULL.
void script_check_arguments(Loader *loader, const ScriptDef *script, const Node *with);

void call_words_declare(Schema *schema, const ChoiceFamily *family);
