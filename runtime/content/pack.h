// Lists the files of one pack or mod, which is a folder or a zip. Nothing outside it is ever read.
#pragma once

#include "content/loader.h"
#include "content/pack_file.h"
#include "content/pack_layout.h"

enum { PACK_MAX_FOLDER_DEPTH = 32, PACK_MAX_WATCHED = 50000 };

typedef struct {
    const char *name;    // of its folder, which may be the one that a zip holds or unpacks into
    const char *folder;  // the real path of its folder or zip
    const Manifest *mod; // or NULL
    PackFiles content, images, sounds, fonts;
    bool laseroid; // it has data/hero-configuration.json

    // In these two, each `name` starts at the top of the pack, and `path` is NULL unless it is a plain file inside it.
    PackFiles strays; // the files in the folders above that no reader takes
    PackFiles
        extras; // the files beside those folders, such as mod.json, and those in a misnamed folder or one of licences
} Pack;

// Lists the pack in the folder or zip at `path`, which diagnostics will call `shown`. The files can be read for as long
// as the loader's arena lasts. Returns false after reporting that this is not a pack, or is a zip that is refused.
bool pack_open(Loader *loader, const char *path, const char *shown, Pack *pack);

// Works like pack_open, but is quick: it lists only the files at the top, and does not look for damage in a zip.
bool pack_open_top(Loader *loader, const char *path, const char *shown, Pack *pack);

// Has the pack and its files point to `mod`, which may be NULL and is not read.
void pack_give_to_mod(Pack *pack, const Manifest *mod);

// Returns whether pack_open takes the file at `path` for an archive, which it then reads or refuses.
bool pack_is_archive(const char *path);

// Returns a number that changes when a file that the loader would read is written, added, renamed or removed.
uint64_t pack_fingerprint(const char *path);

// Returns the path in a node's value or key as a name below `folder`, which is "images/" or "sounds/". The path may
// start with that folder. Returns NULL after reporting a path that would leave the pack.
const char *pack_clean_path(Loader *loader, const Node *node, Mark mark, const char *folder);
