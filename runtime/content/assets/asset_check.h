// Looks for the damage in a content's files that loading does not find, because it reads only their first bytes.
#pragma once

#include "content/assets/assets.h"

// Each of these reports a damaged file as an error. If `folder` is not NULL, it is a pack's real path, and only that
// pack's files are checked.

// Decodes each image.
void asset_check_images(const Assets *assets, const char *folder, Diagnostics *diagnostics);

// Reads all the headers of each sound. Damage between them is found only by audio/decoder.h.
void asset_check_sound_headers(const Assets *assets, const char *folder, Diagnostics *diagnostics);
