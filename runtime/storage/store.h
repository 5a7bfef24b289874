// A key-value store like a browser's localStorage, kept in one readable save.json. Each pack has its own keys.
//
// Every call reads the file again under a lock, so that two running games do not undo each other's changes. Whatever
// else the file holds is written back unchanged. A call may wait for the lock and the disk, so make none during a step.
// Problems are added to the loader's diagnostics. An Origin from these functions lasts as long as the loader's arena.
#pragma once

#include "content/loader.h"

enum { STORE_VERSION = 2 };

// Names a store. Neither member may be NULL. There is nothing to open or close.
typedef struct {
    const char *folder; // the folder that holds save.json; the first write creates it
    const char *pack;   // the `game.id` whose keys these are
} Store;

// Returns the folder for the files of one pack alone, such as "FOLDER/games/my-game-5d1c07e2". The folder may not exist
// yet. Its name is safe on every system, whatever the pack's id is. The text is allocated in `arena`.
const char *store_pack_folder(const Store *store, Arena *arena);

// Returns the path of save.json, allocated in `arena`.
const char *store_path(const Store *store, Arena *arena);

// Returns whether `file`, the contents of the save.json at `path`, has a later version than STORE_VERSION. If so, it
// reports an error. `file` may be NULL.
bool store_is_newer(Loader *loader, const char *path, const json_t *file);

// Returns the value of a key, or NULL if there is none or the file cannot be used. The caller owns the result. If there
// is a value and `origin` is not NULL, `*origin` is set to the value's place in the file.
json_t *store_get(const Store *store, Loader *loader, const char *key, const Origin **origin);

// Does the same as store_get, but returns an object with all the pack's keys and values.
json_t *store_get_all(const Store *store, Loader *loader, const Origin **origin);

// Returns the place in the file of the member `key` of the object at `parent`. `parent` must not be NULL. `parent` and
// `key` must last as long as the result.
const Origin *store_origin_below(Loader *loader, const Origin *parent, const char *key);

// These functions set or remove a key, and return false if nothing was changed. store_set takes ownership of `value`,
// even if it fails.
bool store_set(const Store *store, Loader *loader, const char *key, json_t *value);
bool store_remove(const Store *store, Loader *loader, const char *key);

// Lets `edit` change any of the pack's keys, with no other writer in between. Returns whether the file was written.
// `edit` returns false to leave the file as it is. `keys` is valid only during the call. `edit` runs under the lock, so
// it must not call the store.
typedef bool StoreEdit(json_t *keys, void *context);
bool store_edit(const Store *store, Loader *loader, StoreEdit *edit, void *context);
