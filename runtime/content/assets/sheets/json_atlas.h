// Reads the JSON atlases of TexturePacker and Aseprite, in hash or array form.
#pragma once

#include "content/pack.h"

// Adds the frames and animations of all of a pack's JSON atlases to the pictures of the loading content. The pack's
// images must already have been added.
void json_atlases_read(Loader *loader, const Pack *pack);
