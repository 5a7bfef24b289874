// Adds the images, atlases and sounds of a pack to the content that is loading.
#pragma once

#include "content/pack.h"

// A file replaces the file of the same name from an earlier pack.
void assets_add_pack(Loader *loader, const Pack *pack);
