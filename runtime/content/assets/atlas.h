// Reads TexturePacker's JSON atlases, in hash or array form.
#pragma once

#include "content/pack.h"

// Adds an atlas's frames and animations to the pictures of the loading content. Its sheet must already be among the
// images.
void atlas_read(Loader *loader, const PackFile *file);
