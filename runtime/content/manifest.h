// A manifest is what a mod says about itself, in an optional mod.json beside its content/ folder.
#pragma once

#include "content/field.h"

#define MANIFEST_FILE "mod.json"

typedef struct {
    Text name, version;
} Requirement;

typedef struct Manifest {
    Text name, version, description;
    Text game_id;
    LIST(Requirement) requirements;

    Text folder;                   // the real path of its folder or zip
    Text folder_name;              // see Pack.name
    const Node *ALIGNED_TO_4 node; // NULL if it has no file
} Manifest;

extern const Shape manifest_shape;

// Returns whether `name` is the name of the mod or of its folder, in any letter case.
bool manifest_is_named(const Manifest *mod, const char *name);

// Returns whether `mod` lists `other` among its requirements.
bool manifest_requires(const Manifest *mod, const Manifest *other);

// Returns whether it is a conflict for `over` to replace what `under` has set. It is no conflict if `over` requires
// `under`. NULL stands for a pack that is not a mod.
bool manifests_clash(const Manifest *under, const Manifest *over);
