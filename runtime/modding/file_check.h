// Checks the files of a game or a mod before they are handed to players.
#pragma once

#include "cli/home.h"
#include "content/assets/assets.h"

// Reports each image, sound and font that is damaged, and returns whether `diagnostics` are still without an error. If
// `folder` is not NULL, it is a pack's real path, and the images and sounds of other packs are not checked.
bool file_check(Home home, const Content *content, const char *folder, Diagnostics *diagnostics);
