// Keeps a copy of the unsaved drafts on disk, so that the next editor can restore them if this one is killed.
//
// Each running editor locks a recovery file of its own, so two editors of one folder never take each other's work.
#pragma once

#include "edit/drafts.h"

// A zeroed Recovery is closed, and keeps nothing.
typedef struct {
    Arena arena;
    const char *path; // of the recovery file, or NULL
    int lock;
} Recovery;

// Takes a recovery file under `save_folder` for edits to the folder `edited`. It prefers one that an earlier editor
// left behind, and writes that file's drafts into `drafts`, as part of the gesture that is under way. A file that it
// can't understand is left alone, and mentioned on `stream`. Returns false, with the cause in errno, if it can take
// none.
bool recovery_open(Recovery *recovery, const char *save_folder, const char *edited, Drafts *drafts, FILE *stream);

// Replaces the file with the drafts that are now unsaved, or removes it if there are none. Returns false, with the
// cause in errno, on failure.
bool recovery_write(const Recovery *recovery, const Drafts *drafts);

// Releases the file, and leaves it as it was last written.
void recovery_close(Recovery *recovery);
