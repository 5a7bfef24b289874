// The files that are being edited, held in memory with their history until they are saved.
#pragma once

#include "content/content.h"
#include "content/load.h"

typedef struct {
    const char *path; // the real one
    const char *text;
    const char *saved; // the text that the file had when it was last read or written
    const char *aside; // where it goes when it may not be saved, or NULL until then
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
    int32_t change_count, change_room;
    int32_t done; // the changes after these have been undone
    int32_t gesture;
} Drafts;

// The draft of a file that content was loaded from. Gives NULL if the file or the draft has changed since then.
const Draft *drafts_open(Drafts *drafts, const Source *source);

// The draft of a file that is not there yet.
const Draft *drafts_create(Drafts *drafts, const char *path);

// Changes are undone a gesture at a time. One that is cancelled leaves no trace, even of what could be redone.
void drafts_begin(Drafts *drafts);
void drafts_write(Drafts *drafts, const Draft *draft, const char *text);
void drafts_cancel(Drafts *drafts);

// Gives whether the gesture changed anything.
bool drafts_end(Drafts *drafts);

// These give false if there is nothing to do.
bool drafts_undo(Drafts *drafts);
bool drafts_redo(Drafts *drafts);

// Takes up a draft that an earlier editor left unsaved, as a write in the gesture that is under way. If its file has
// changed since, the draft clashes, just as if that editor were still running.
void drafts_restore(Drafts *drafts, Draft earlier);

bool draft_is_unsaved(const Draft *draft);

// How many differ from what was saved.
int32_t drafts_unsaved(const Drafts *drafts);

// Has the loader read them in place of the files.
void drafts_lay_over(const Drafts *drafts, ContentRequest *request, Arena *arena);

// Writes each that is unsaved, atomically. A file that has changed on disk is left as it is, with its draft put beside
// it. Gives NULL, or what went wrong.
const char *drafts_save(Drafts *drafts, Arena *arena);

// Writes each that is unsaved beside its file, as NAME.json.mine or NAME.json.2.mine, and says so on `stream`.
// Gives whether all were written.
bool drafts_put_aside(Drafts *drafts, FILE *stream);

// The name of a file that has both unsaved changes and changes on disk, or NULL.
const char *drafts_clash(const Drafts *drafts);

// Takes up what others have written to files that have no unsaved changes, and forgets those files' history. With
// `discards`, it does so for all.
void drafts_follow_disk(Drafts *drafts, bool discards);

void drafts_free(Drafts *drafts);
