// Ends the program with a message, for a mistake in C code or a failure that nothing can recover from.
#pragma once

#include "base/types.h"

// Prints the message to stderr and aborts. Unlike `assert`, this also works in a release build. A mistake in content
// must never lead here: report those through the loader.
void fatal(const char *pattern, ...) PRINTF_LIKE(1, 2) __attribute__((noreturn, cold));
