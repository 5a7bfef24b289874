// Writes files to storage that has a quota, such as a browser's. The least important replays are deleted to make room.
#pragma once

#include "base/types.h"

#include <errno.h>
#include <jansson.h>

// The errno of a write that would pass the quota. No file system sets this errno, so a full disk deletes no replays.
#define QUOTA_FULL ENOBUFS

typedef struct {
    const char *folder; // the folder that holds save.json and replays/
    const json_t *runs; // the stored list of runs, which says how much each replay matters
    const char *replay; // the name of the replay being written, or NULL; only less important ones make room for it
} Quota;

// Does the same as file_replace, but while the storage is full it deletes replays, the best last. If the file still
// cannot be written, the replays are put back.
bool quota_replace(const Quota *quota, const char *path, const void *bytes, size_t size);
