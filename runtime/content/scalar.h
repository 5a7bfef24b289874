// Decodes single values: flags, numbers, words, texts, colours and names.
#pragma once

#include "content/loader.h"

// Reads `node` into `at`, or reports why not.
void scalar_decode(Loader *loader, const Node *node, const Field *field, void *at);

// Reports that `node` is not what was `expected`, such as "a number".
void scalar_wrong_type(Loader *loader, const Node *node, const char *expected);
