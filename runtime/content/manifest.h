// What a mod says about itself, in an optional mod.json beside its content/ folder.
#pragma once

#include "content/field.h"

#define MANIFEST_FILE "mod.json"

typedef struct {
    Text name, version;
} Requirement;

typedef struct Manifest {
    Text name, version, description;
    Text game_id;
    LIST(Requirement) requires;

    Text folder;                   // its real path
    const Node *ALIGNED_TO_4 node; // NULL if it has no file
} Manifest;

extern const Shape manifest_shape;

// Reads the manifest of the mod in `folder`, which diagnostics call `shown`. What it lacks, or has wrong, keeps its
// default.
Manifest manifest_read(Loader *loader, const char *folder, const char *shown);

// Reports each requirement that the mods before a mod don't meet. Gives whether there is none.
bool manifests_check(Loader *loader, const Manifest *mods, int32_t count);

bool manifest_requires(const Manifest *mod, const Manifest *other);

// Whether it is a conflict that `over` replaces what `under` has set. It is not if it builds on that one. Either may be
// NULL, for what is no mod.
bool manifests_clash(const Manifest *under, const Manifest *over);
