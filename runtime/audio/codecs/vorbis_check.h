// Looks over an Ogg file before libvorbisfile opens it.
//
// That library allocates whatever a file's headers ask for, and a few kilobytes of them can ask for many gigabytes.
#pragma once

#include "content/assets/sound/sound_info.h"

// Returns why the file must not be opened, or NULL. Sets `is_damaged` if a page fails its checksum.
const char *vorbis_check(ByteSpan file, bool *is_damaged);
