// Lists, reads and writes the files in replays/, beside save.json.
//
// A replay is named run-DATE-TIME-MARK.json. On a desktop it is that one whole file. A browser has little room, so
// there a replay is packed: run-DATE-TIME-MARK-HASH.json.gz holds all but the content, and content-HASH.json.gz holds
// the content for every replay that shares it. A call that fails leaves the cause in errno.
#pragma once

#include "base/file.h"
#include "storage/quota.h"

typedef struct {
    const char *name; // the name of the whole file, even if the replay is packed
    const char *path;
} StoredReplay;

typedef struct {
    StoredReplay *items; // the oldest first
    int32_t count;
} ReplayFolder;

// In all of these, `folder` is the one that holds replays/.

// Returns whether replay_folder_new_name could have made this name. No file of another name is ever listed or deleted.
bool replay_folder_is_name(const char *name);

// Returns a name, made from the date, that no other replay has.
const char *replay_folder_new_name(const char *folder, const char *run, Arena *arena);

ReplayFolder replay_folder_list(const char *folder, Arena *arena);

// Returns the path of a replay, whole or packed, or NULL if the replay is gone.
const char *replay_folder_find(const char *folder, const char *name, Arena *arena);

// Writes `file`, which replay_to_json has made, as the replay that `quota` names.
bool replay_folder_put(const Quota *quota, const json_t *file, bool is_packed);

// Writes `file` as one whole file, to any path.
bool replay_folder_write_whole(const char *path, const json_t *file);

// Returns the text of the replay at a path, or NULL. A packed replay is joined into the text of a whole file.
const char *replay_folder_read(Arena *arena, const char *path, size_t *size);

void replay_folder_remove(const char *folder, const char *name);

// Packs every replay that is whole. A replay that cannot be packed stays as it is.
void replay_folder_pack_all(const char *folder);

// Returns the paths of the content files that no replay needs. `coming` is a file that is about to be written, or NULL.
FileList replay_folder_unused_content(const char *folder, const char *coming, Arena *arena);
