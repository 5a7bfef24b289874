// Notices that a pack's files have been saved, however an editor does it.
//
// A thread compares the files' stamps a few times a second. That works on every file system, shared folders included,
// where notifications don't.
#pragma once

#include "base/types.h"

typedef struct Watcher Watcher;

// Open the watcher before loading, so that no save is missed. It copies the paths.
Watcher *watcher_open(const char *const *folders, int32_t count);

// Returns whether the files have changed since the last call, and have then stood still for a moment. The watcher also
// sends an event that wakes the loop. Both of these functions accept NULL.
bool watcher_take_change(Watcher *watcher);
void watcher_close(Watcher *watcher);
