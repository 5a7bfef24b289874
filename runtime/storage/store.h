// A key-value store like a browser's localStorage, kept in one readable save.json. Each pack has keys of its own.
//
// Every call reads the file afresh under a lock, so two running games don't undo each other's changes, and whatever
// else the file holds is written back as it was. Problems go to the loader's diagnostics.
#pragma once

#include "content/loader.h"

enum { STORE_VERSION = 2 };

typedef struct {
    const char *folder;
    const char *pack; // the `game.id` whose keys these are
} Store;

// The folder for what belongs to one pack alone, such as "FOLDER/games/my-game-5d1c07e2". It may not exist yet. Any id
// gives a name that is safe on every system.
const char *store_pack_folder(const Store *store, Arena *arena);

// The path of save.json.
const char *store_path(const Store *store, Arena *arena);

// Whether the contents of a save.json are of a later version, which is then reported.
bool store_is_newer(Loader *loader, const char *path, const json_t *file);

// The value of a key, which the caller owns, or NULL if there is none or the file can't be used. If `origin` is not
// NULL, it is set to the value's place in the file.
json_t *store_get(const Store *store, Loader *loader, const char *key, const Origin **origin);

// The same for an object with all the pack's keys and values.
json_t *store_get_all(const Store *store, Loader *loader, const Origin **origin);

// The place in the file of a member of the object at `parent`.
const Origin *store_origin_below(Loader *loader, const Origin *parent, const char *key);

// These give false if nothing was changed. store_set takes over `value`.
bool store_set(const Store *store, Loader *loader, const char *key, json_t *value);
bool store_remove(const Store *store, Loader *loader, const char *key);

// Replaces a value with one made from it, with no other writer in between. `old` is NULL if there is none. The store
// takes over what `change` gives; NULL removes the key.
typedef json_t *StoreChange(const json_t *old, void *context);
bool store_update(const Store *store, Loader *loader, const char *key, StoreChange *change, void *context);

// Lets `edit` change any of the pack's keys in one write. It gives false to leave the file as it is.
typedef bool StoreEdit(json_t *keys, void *context);
bool store_edit(const Store *store, Loader *loader, StoreEdit *edit, void *context);
