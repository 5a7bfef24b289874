// TexturePacker's JSON atlases, in hash or array form.
#pragma once

#include "content/pack.h"

// Adds an atlas's frames and animations to the loading content's pictures. Its sheet must be among the images by now.
void atlas_read(Loader *loader, const PackFile *file);
