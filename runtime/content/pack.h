// Lists the files of one pack or mod. Nothing outside its folder is ever read.
#pragma once

#include "content/loader.h"
#include "content/pack_file.h"

enum { PACK_MAX_FOLDER_DEPTH = 32, PACK_MAX_WATCHED = 50000 };

typedef struct {
    const char *name;    // of its folder
    const char *folder;  // its real path
    const Manifest *mod; // or NULL
    PackFiles content, images, sounds, fonts;
    PackFiles strays; // the files that no reader takes; each `name` starts at the top of the pack
    bool laseroid;    // it has data/hero-configuration.json
} Pack;

// Lists the pack in `folder`, which diagnostics will call `shown`. The pack and its files will point to `mod`, which
// may be NULL and is not read. Returns false after reporting that the folder is not a pack.
bool pack_open(Loader *loader, const char *folder, const char *shown, const Manifest *mod, Pack *pack);

// Returns whether a folder that contains this name is a pack or a mod.
bool pack_is_part(const char *name);

// Returns whether a name is that of a hidden file, or of a file that editors and archivers leave behind.
bool pack_is_litter(const char *name);

// Returns a number that changes when a file that the loader would read is written, added, renamed or removed.
uint64_t pack_fingerprint(const char *folder);

// Returns the path in a node's value or key as a name below `folder`, which is "images/" or "sounds/". The path may
// start with that folder. Returns NULL after reporting a path that would leave the pack.
const char *pack_clean_path(Loader *loader, const Node *node, Mark mark, const char *folder);
