// Holds the files that are being edited in memory, with their history, until they are saved.
#pragma once

#include "content/content.h"
#include "content/load.h"

typedef struct {
    const char *path; // the real one
    const char *text;
    const char *saved; // the text that the file had when it was last read or written
    const char *aside; // where the draft was put because it could not be saved, or NULL
    bool exists;
    bool clashes; // the file is known to have changed on disk
} Draft;

typedef struct {
    int32_t draft, gesture;
    const char *before, *after;
} Change;

// A zeroed Drafts is empty and ready.
typedef struct {
    Arena arena;
    Draft *items;
    int32_t count;
    Change *changes; // the oldest first
    int32_t change_count;
    int32_t done; // the changes after these have been undone
    int32_t gesture;
} Drafts;

// Returns the draft of a file that content was loaded from, or NULL if the file or the draft has changed since then.
const Draft *drafts_open(Drafts *drafts, const Source *source);

// Returns a draft for a file that does not exist yet.
const Draft *drafts_create(Drafts *drafts, const char *path);

// A gesture is a group of changes that are undone together. A cancelled gesture leaves the history as it was.
void drafts_begin(Drafts *drafts);
void drafts_write(Drafts *drafts, const Draft *draft, const char *text);
void drafts_cancel(Drafts *drafts);

// Returns whether the gesture changed anything.
bool drafts_end(Drafts *drafts);

// These return false if there is nothing to do.
bool drafts_undo(Drafts *drafts);
bool drafts_redo(Drafts *drafts);

// Takes up a draft that an earlier editor left unsaved, as a write in the gesture that is under way. If its file has
// changed since, the draft clashes, just as if that editor were still running.
void drafts_restore(Drafts *drafts, Draft earlier);

bool draft_is_unsaved(const Draft *draft);

// Returns how many drafts differ from what was saved.
int32_t drafts_unsaved(const Drafts *drafts);

// Has the loader read the drafts in place of their files.
void drafts_lay_over(const Drafts *drafts, ContentRequest *request, Arena *arena);

// Writes each unsaved draft atomically. A file that has changed on disk is left as it is, and its draft is put beside
// it. Returns NULL, or what went wrong.
const char *drafts_save(Drafts *drafts, Arena *arena);

// Writes each unsaved draft beside its file, as NAME.json.mine or NAME.json.2.mine, and says so on `stream`. Returns
// whether all were written.
bool drafts_put_aside(Drafts *drafts, FILE *stream);

// Returns the name of a file that has both unsaved changes and changes on disk, or NULL.
const char *drafts_clash(const Drafts *drafts);

// Takes up what others have written to files that have no unsaved changes, and forgets those files' history. With
// `discards`, it does so for all.
void drafts_follow_disk(Drafts *drafts, bool discards);

void drafts_free(Drafts *drafts);
