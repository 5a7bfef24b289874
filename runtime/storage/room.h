// Writing to a storage with a quota, such as a browser's, where old replays make room for what is new.
#pragma once

#include "base/types.h"

#include <errno.h>

// The errno of a write that would pass the quota. No file system gives this one, so a full disk costs no replays.
#define ROOM_FULL ENOBUFS

// As file_replace, but while the storage is full it deletes the oldest of the history's replays in the folder
// `replays`. If the file can't be written even so, they are put back.
bool room_replace(const char *replays, const char *path, const void *bytes, size_t size);
