// The mods in the player's own folder, and which of them are switched on, in what order.
//
// That choice is the store's key "mods", for the pack as it is without them. They lie beneath those that --mod names.
//
// Starcrypt, and any game that --pack names, have their mods in mods/ in the save folder. A packaged game has a folder
// of its own. If its player had switched on mods in the shared folder before it had one, it goes on listing those, and
// the store's key "sharedMods" names them.
#pragma once

#include "base/file.h"
#include "cli/content_options.h"
#include "content/content.h"
#include "content/manifest.h"

enum { MOD_LIBRARY_CAPACITY = 128 };

typedef struct {
    const char *key; // its path within the folder
    Manifest manifest;
    bool is_on;
    const char *problem; // why it is left out although it is on, or NULL
    bool is_told;        // the player knows of that
} InstalledMod;

// A zeroed ModLibrary is empty, and is never looked at.
typedef struct {
    Arena arena;
    const char *save_folder, *folder;
    const char *pack_id; // this and `folder` are NULL until the first load
    bool has_own_folder;
    FileList shared_keys; // the mods that such a game takes from the shared folder
    InstalledMod *items;  // those that are on come first, from the lowest
    int32_t count;
    const char *archive;        // the name of one that still has to be unpacked, or NULL
    Diagnostics store_problems; // from reading which mods are on, for the window to show
} ModLibrary;

// Looks for mods, also within the folders that unzipping makes. It keeps the choice so far. The folder depends on
// the game, so before the first mod_library_load this only notes `save_folder`.
void mod_library_scan(ModLibrary *library, const char *save_folder);

// Loads content that can be played, as launch_content does, with each mod that is on and that loads.
Content *mod_library_load(ModLibrary *library, const ContentOptions *options, const Schema *schema,
                          Diagnostics *diagnostics);

// The same after an edit. An error in a mod that was in use gives NULL, and those that were left out are tried again.
Content *mod_library_reload(ModLibrary *library, const ContentOptions *options, const Schema *schema,
                            Diagnostics *diagnostics);

// Its index, or NONE.
int32_t mod_library_find(const ModLibrary *library, const char *key);

// The options, with the mods that are on among theirs. It points into both.
ContentOptions mod_library_options(const ModLibrary *library, const ContentOptions *options, bool with_left_out);

// These give the mod's new index. One that is switched on goes last, or else before the first that requires it.
int32_t mod_library_switch(ModLibrary *library, int32_t index);
int32_t mod_library_move(ModLibrary *library, int32_t index, int32_t by);

// Call after those, once it has been loaded.
void mod_library_write(const ModLibrary *library, Diagnostics *diagnostics);

void mod_library_free(ModLibrary *library);
