// Adds the sounds of a pack to the content that is loading.
#pragma once

#include "content/pack.h"

// A file replaces the file of the same name from an earlier pack.
void sound_files_add(Loader *loader, const Pack *pack);
