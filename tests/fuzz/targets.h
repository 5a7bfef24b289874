// Declares the targets that the fuzzers run. The regression test runs their findings through the same targets.
//
// Each target reads its bytes as the product would, and plays whatever loads. A fault ends the program. The result says
// whether the input got as far as being played.
#pragma once

#include "base/types.h"

typedef struct {
    const char *name;                           // also its folder under inputs/
    bool (*run)(const char *text, size_t size); // `text` is followed by a zero
} FuzzTarget;

enum { FUZZ_TARGET_COUNT = 7 };

extern const FuzzTarget fuzz_targets[FUZZ_TARGET_COUNT];
