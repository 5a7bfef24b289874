// The files of one pack or mod. Nothing outside its folder is ever read.
#pragma once

#include "content/loader.h"

enum { PACK_MAX_FOLDER_DEPTH = 32, PACK_MAX_WATCHED = 50000 };

typedef struct {
    const char *name;    // below content/, images/ or sounds/
    const char *path;    // for opening
    const char *shown;   // for diagnostics
    uint64_t stamp;      // see file_stamp
    const Manifest *mod; // or NULL
} PackFile;

typedef struct {
    PackFile *items;
    int32_t count;
} PackFiles;

typedef struct {
    const char *name;    // of its folder
    const char *folder;  // its real path
    const Manifest *mod; // or NULL; see pack_mark_mod
    PackFiles content, images, sounds;
    bool laseroid; // it has data/hero-configuration.json
} Pack;

// Lists the pack in `folder`, which diagnostics will call `shown`. Gives false after reporting that it is none.
bool pack_open(Loader *loader, const char *folder, const char *shown, Pack *pack);

// Notes that the pack, and so each of its files, is this mod's.
void pack_mark_mod(Pack *pack, const Manifest *mod);

// Whether a name at the top of a folder makes that a pack or a mod.
bool pack_is_part(const char *name);

// Hidden files, and what editors and archivers leave behind.
bool pack_is_litter(const char *name);

// A number that changes when a file that the loader would read is written, added, renamed or removed.
uint64_t pack_fingerprint(const char *folder);

// A path from content as the name of a file below `folder` ("images/" or "sounds/"), which it may start with. Gives
// NULL after reporting a path that would leave the pack.
const char *pack_clean_path(Loader *loader, const Node *path, const char *folder);

// The same for a member's key.
const char *pack_clean_key(Loader *loader, const Node *member, const char *folder);
