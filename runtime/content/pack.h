// The files of one pack or mod. Nothing outside its folder is ever read.
#pragma once

#include "content/loader.h"

enum { PACK_MAX_FOLDER_DEPTH = 32 };

typedef struct {
    const char *name;  // below content/, images/ or sounds/
    const char *path;  // for opening
    const char *shown; // for diagnostics
} PackFile;

typedef struct {
    PackFile *items;
    int32_t count;
} PackFiles;

typedef struct {
    const char *name; // of its folder
    PackFiles content, images, sounds;
    bool laseroid; // it has data/hero-configuration.json
} Pack;

// Lists the pack in `folder`, which diagnostics will call `shown`. Gives false after reporting that it is none.
bool pack_open(Loader *loader, const char *folder, const char *shown, Pack *pack);

// A path from content as the name of a file below `folder` ("images/" or "sounds/"), which it may start with. Gives
// NULL after reporting a path that would leave the pack.
const char *pack_clean_path(Loader *loader, const Node *path, const char *folder);

// The same for a member's key.
const char *pack_clean_key(Loader *loader, const Node *member, const char *folder);
