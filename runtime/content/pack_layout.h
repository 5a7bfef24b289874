// Says which folders a pack has, and which names in them are read.
#pragma once

#include "base/types.h"

// A message says this of a folder or a zip in which pack_is_part finds nothing.
#define PACK_HAS_NO_PARTS "it has no content/, data/, images/, sounds/ or fonts/ folder, and no mod.json"

typedef enum { PACK_CONTENT, PACK_IMAGES, PACK_SOUNDS, PACK_FONTS } PackKind;

typedef struct {
    const char *name;
    PackKind kind;
    const char *endings[8];
} PackFolder;

// Returns the folder of a pack that has this name, in any letter case, or NULL.
const PackFolder *pack_folder_named(const char *name);

// Returns whether a file of this name is read in that folder.
bool pack_folder_takes(const PackFolder *folder, const char *name);

// Returns the first folder in which a file of this name is read, such as "images" for "a.png", or NULL.
const char *pack_folder_for(const char *name);

// Returns whether a folder at the top of a pack, such as music/, is probably meant to be one that is read.
bool pack_folder_is_misnamed(const char *name);

// Returns whether a folder that contains this name is a pack or a mod.
bool pack_is_part(const char *name);

// Returns whether a name is that of a hidden file, or of a file that editors and archivers leave behind.
bool pack_is_litter(const char *name);

// Returns whether any step of a relative path is litter.
bool pack_path_is_litter(const char *path);
