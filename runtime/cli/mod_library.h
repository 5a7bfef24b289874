// Lists the mods in the player's own folder, and remembers which of them are switched on and in what order.
//
// The choice is kept under the key "mods" in the store of the unmodded pack. These mods lie beneath those of --mod.
//
// Starcrypt, and any game that --pack names, have their mods in mods/ in the save folder. A packaged game has a folder
// of its own. If its player had switched on mods in the shared folder before it had one, it goes on listing those, and
// the store's key "sharedMods" names them.
//
// A mod that was on when the game last crashed or hung is a suspect. No mod is loaded until the player has decided
// about the suspects. The mods of --mod are never suspects, because the command line asks for them anew each time.
#pragma once

#include "base/file.h"
#include "cli/content_options.h"
#include "content/content.h"
#include "content/manifest.h"
#include "storage/mod_record.h"

enum { MOD_LIBRARY_CAPACITY = 128 };

typedef struct {
    const char *key; // its path within the folder
    Manifest manifest;
    const char *refusal; // why this archive cannot be used as a mod, or NULL
    bool is_on, is_suspect;
    const char *problem; // why it is left out although it is on, or NULL
    bool is_told;        // the player has been told of the problem
} InstalledMod;

// A zeroed ModLibrary is empty, and is never looked at.
typedef struct {
    Arena arena;
    const char *save_folder, *folder;
    bool is_in_page;     // a web page's save folder holds one pack's store, and no folder for it
    const char *pack_id; // this and `folder` are NULL until the first load
    bool has_own_folder;
    FileList shared_keys; // the mods that such a game takes from the shared folder
    InstalledMod *items;  // the switched-on mods come first, from the lowest layer up
    int32_t count;
    Diagnostics store_problems; // from reading which mods are on, for the window to show

    bool guards_against_crashes; // set this before the first load; without it, there is no record and no suspect
    ModRecord record;
    int32_t suspect_count;
} ModLibrary;

// Looks for mods' folders and archives, also within the folders that unzipping makes. It keeps the choice so far. The
// folder depends on the game, so before the first mod_library_load this only notes `save_folder`.
void mod_library_scan(ModLibrary *library, const char *save_folder);

// Loads content that can be played, as launch_content does, with each mod that is on and that loads. If there
// are suspects, it returns the content without any mod instead, and that may have nothing to play.
Content *mod_library_load(ModLibrary *library, const ContentOptions *options, const Schema *schema,
                          Diagnostics *diagnostics);

// Does the same after an edit. Returns NULL if a mod in use has an error. Mods that were left out are tried again.
Content *mod_library_reload(ModLibrary *library, const ContentOptions *options, const Schema *schema,
                            Diagnostics *diagnostics);

// Returns a mod's index, or NONE.
int32_t mod_library_find(const ModLibrary *library, const char *key);

// Returns the options with the switched-on mods added. The result points into both the library and the options.
ContentOptions mod_library_options(const ModLibrary *library, const ContentOptions *options, bool with_left_out);

// These return the mod's new index. A mod that is switched on goes last, or else before the first mod that requires it.
int32_t mod_library_switch(ModLibrary *library, int32_t index);
int32_t mod_library_move(ModLibrary *library, int32_t index, int32_t by);

// Switches a mod on, unless it is on, and returns its new index. It takes the place of any other mod of its name, which
// goes off. `replaced` receives that mod, or NULL.
int32_t mod_library_switch_on(ModLibrary *library, int32_t index, const InstalledMod **replaced);

// Stores the choice, after switching or moving a mod. Returns false after adding to `diagnostics`.
bool mod_library_write(ModLibrary *library, Diagnostics *diagnostics);

// Writes the record of the mods that are on. Loading and storing the choice do this by themselves.
void mod_library_record(ModLibrary *library);

// Switches the suspects off, or keeps them on. Either way, they are no longer suspects. Load the content after this.
void mod_library_settle_suspects(ModLibrary *library, bool switches_off, Diagnostics *diagnostics);

// This removes the record too, as for a clean exit.
void mod_library_free(ModLibrary *library);
