// Loads a pack and its mods into a Content.
#pragma once

#include "content/content.h"

// A content file held in memory.
typedef struct {
    const char *name;
    const char *text;
} ContentText;

// Says how much of the pack and the mods is read.
typedef enum { PACKS_WHOLE, PACKS_ASSETS_ONLY, PACKS_LEFT_OUT } PackUse;

typedef struct {
    const Schema *schema;
    const char *home; // the folder with base/, the built-in pack and its layers/
    const char *pack; // NULL for the built-in one
    const char *const *mods;
    int32_t mod_count;
    int32_t menu_mod_count;   // this many of the mods, from the first, cannot change a table's `guarded` key
    const ContentText *texts; // each is merged after the mods, like one more mod
    int32_t text_count;
    const ContentText *drafts; // each is read in place of the content file whose real path is its name, or as a new one
    int32_t draft_count;
    Severity missing_asset; // how serious a missing or damaged image or sound is

    // The result of content_export, or NULL. Its tables replace all tables except the interface's. The pack and the
    // mods then supply only their texts, images and sounds.
    const ContentText *recorded;
    PackUse packs; // with PACKS_LEFT_OUT and a NULL `home`, no file is read
} ContentRequest;

// Reads, merges and checks everything, and adds each problem to `diagnostics`. Returns NULL if any problem is an error.
Content *content_load(const ContentRequest *request, Diagnostics *diagnostics);

// Works like content_load, but returns the content even after errors, so that its images and sounds can be checked too.
Content *content_load_anyway(const ContentRequest *request, Diagnostics *diagnostics);
