// Prints merged content as JSON, with the file and line of each value in a comment beside it.
#pragma once

#include "modding/setting.h"

// The result is a whole content file, unless the setting lies in a list, where no mod can reach it. With `defaults`,
// fields that nothing sets are there too, as comments. A table gives a list of its ids.
void show_print(Loader *loader, const Setting *setting, bool defaults, FILE *stream);
