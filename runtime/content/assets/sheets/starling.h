// Reads the XML atlases of Starling and Sparrow, which TexturePacker, Adobe Animate and Kenney's packs write.
#pragma once

#include "content/pack.h"

// Adds an atlas's frames to the pictures of the loading content, with an animation for each group of numbered frames.
// Its image must already have been added.
void starling_read(Loader *loader, const PackFile *file);
