// Writes to a storage with a quota, such as a browser's, where the replays that matter least make room.
#pragma once

#include "base/types.h"

#include <errno.h>
#include <jansson.h>

// The errno of a write that would pass the quota. No file system gives this one, so a full disk costs no replays.
#define QUOTA_FULL ENOBUFS

typedef struct {
    const char *folder; // it holds save.json and replays/
    const json_t *runs; // the stored list of runs, which says how much each replay matters
    const char *replay; // when a replay is being written, its name: only those that matter less make room for it
} Quota;

// As file_replace, but while the storage is full it deletes replays, the best last. If the file can't be written even
// so, they are put back.
bool quota_replace(const Quota *quota, const char *path, const void *bytes, size_t size);
